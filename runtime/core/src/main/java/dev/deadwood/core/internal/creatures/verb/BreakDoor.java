package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.value.Point;

/** The {@code breakDoor} node, which removes a door from the world. */
final class BreakDoor {
    static final NodeType TYPE = NodeType.named("breakDoor", NodeKind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Break the door at {at}")
            .icon("door")
            .help("Breaks a door down for good. Fails if no closed door is there.")
            .argument(Field.required("at", Shape.computed(Type.POINT), "Where it stands.")
                    .preset("=self.obstacle"))
            .withCode(DeferredAction.ofEntity(BreakDoor::plan, BreakDoor::refusal));

    private BreakDoor() {}

    private static DeferredAction.EntityPlan plan(CodeSite site) {
        Terrain terrain = Surroundings.of(site).terrain();
        Evaluator.Pos at = site.argument("at").point();
        return (run, self) -> {
            Point place = at.point(run);
            return place.isSomewhere() && terrain.hasDoor(self, place) ? () -> terrain.breakDoor(self, place) : null;
        };
    }

    private static DeferredAction.EntityRefusal refusal(CodeSite site) {
        Evaluator.Pos at = site.argument("at").point();
        return (run, self) -> {
            Point place = at.point(run);
            return Point.isSomewhere(place.x(), place.y())
                    ? say("There is no closed door at {0}", Values.text(place))
                    : say("It has no door to break: the place is nowhere");
        };
    }
}
