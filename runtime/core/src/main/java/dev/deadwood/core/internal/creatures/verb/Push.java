package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.value.Point;

/** The {@code push} node, which knocks a creature back. */
final class Push {
    static final NodeType TYPE = NodeType.named("push", NodeKind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Knock {who} back {distance} from {from}")
            .help("Knocks a creature away from a place. Fails if that is nowhere, or just where it stands.")
            .argument(DeferredAction.WHO)
            .argument(Field.required(
                    "from", Shape.computed(Type.POINT), "What it is knocked away from: a point or an entity."))
            .argument(Field.optional("distance", SpaceVocabulary.METRES.between(0, 100), "About how far it slides.")
                    .preset(1))
            .withCode(DeferredAction.ofEntity(Push::plan, Push::refusal));

    private Push() {}

    private static DeferredAction.EntityPlan plan(CodeSite site) {
        Entities entities = Entities.of(site);
        Surroundings surroundings = Surroundings.of(site);
        Evaluator.Pos from = site.argument("from").point();
        Evaluator.Num distance = site.number("distance");
        return (run, who) -> {
            Point at = entities.position(who);
            double dx = at.x() - from.x(run);
            double dy = at.y() - run.y();
            double length = Point.length(dx, dy);
            double scale = distance.number(run) / length;
            if (length == 0 || !Double.isFinite(length)) {
                return null;
            }
            return () -> {
                if (entities.exists(who)) {
                    surroundings.push(who, dx * scale, dy * scale);
                }
            };
        };
    }

    private static DeferredAction.EntityRefusal refusal(CodeSite site) {
        Evaluator.Pos from = site.argument("from").point();
        return (run, who) -> from.point(run).isSomewhere()
                ? say("There is no direction to push in: {0} stands exactly at that place", Reasons.who(who))
                : say("There is no direction to push in: the place is nowhere");
    }
}
