package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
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
            .withCode(DeferredAction.of(Push::plan, Push::refusal));

    private Push() {}

    private static DeferredAction.Plan plan(CodeSite site) {
        Evaluator.Pos from = site.argument("from").point();
        Evaluator.Num distance = site.number("distance");
        return (run, life, who) -> {
            double dx = who.x() - from.x(run);
            double dy = who.y() - run.y();
            double length = Point.length(dx, dy);
            double scale = distance.number(run) / length;
            return length > 0 && Double.isFinite(length) ? () -> life.space().push(who, dx * scale, dy * scale) : null;
        };
    }

    private static DeferredAction.Refusal refusal(CodeSite site) {
        Evaluator.Pos from = site.argument("from").point();
        return (run, life, who) -> Point.isSomewhere(from.x(run), run.y())
                ? say("There is no direction to push in: {0} stands exactly at that place", Reasons.who(who))
                : say("There is no direction to push in: the place is nowhere");
    }
}
