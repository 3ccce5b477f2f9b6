package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.verb.Deed;

/** {@code breakDoor}. */
final class BreakDoor {
    static final NodeType TYPE = NodeType.named("breakDoor", Kind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Break the door at {at}")
            .help("Breaks a door down for good. Fails if no closed door is there.")
            .argument(Field.required("at", Shape.computed(Type.POINT), "Where it stands.")
                    .preset("=self.obstacle"))
            .build(Deed.of(BreakDoor::plan));

    private BreakDoor() {}

    private static Deed.Plan plan(NodeSite site) {
        Code.Pos at = site.argument("at").point();
        return (run, life, self) -> {
            double x = at.x(run);
            double y = run.y();
            return Point.isSomewhere(x, y) && life.space().hasDoor(x, y)
                    ? () -> life.space().breakDoor(x, y)
                    : null;
        };
    }
}
