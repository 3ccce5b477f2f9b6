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

/** {@code push}. */
final class Push {
    static final NodeType TYPE = NodeType.named("push", Kind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Knock {who} back {distance} from {from}")
            .help("Knocks a creature away from a place. Fails if that is nowhere, or just where it stands.")
            .argument(Deed.WHO)
            .argument(Field.required(
                    "from", Shape.computed(Type.POINT), "What it is knocked away from: a point or an entity."))
            .argument(Field.optional("distance", SpaceVocabulary.METRES.between(0, 100), "About how far it slides.")
                    .preset(1))
            .build(Deed.of(Push::plan));

    private Push() {}

    private static Deed.Plan plan(NodeSite site) {
        Code.Pos from = site.argument("from").point();
        Code.Num distance = site.number("distance");
        return (run, life, who) -> {
            double dx = who.x() - from.x(run);
            double dy = who.y() - run.y();
            double length = Point.length(dx, dy);
            double scale = distance.number(run) / length;
            return length > 0 && Double.isFinite(length) ? () -> life.space().push(who, dx * scale, dy * scale) : null;
        };
    }
}
