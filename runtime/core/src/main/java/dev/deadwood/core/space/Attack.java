package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** {@code attack}. */
final class Attack extends Node {
    static final NodeType TYPE = NodeType.named("attack", Kind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Hit {target} for {damage}")
            .help("Strikes once. Fails if the target is dead, out of reach or behind a wall.")
            .argument(Field.required("target", Shape.computed(Type.ENTITY), "Whom to hit."))
            .argument(Field.optional("damage", Shape.computed(Type.NUMBER).atLeast(0), "How much health it takes.")
                    .preset(1))
            .argument(Field.optional("reach", SpaceVocabulary.METRES, "The greatest distance, centre to centre.")
                    .preset(1.5))
            .build(Attack::new);

    private final Space space;
    private final Code.Num target;
    private final Code.Num damage;
    private final Code.Num reach;

    private Attack(NodeSite site) {
        super(site);
        space = site.service(Space.class);
        target = site.number("target");
        damage = site.number("damage");
        reach = site.number("reach");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int victim = (int) target.number(run);
        boolean hits = space.exists(victim)
                && space.health(victim) > 0
                && SpaceVocabulary.distance(space, run.self(), space.x(victim), space.y(victim)) <= reach.number(run)
                && space.canSee(run.self(), victim);
        if (hits) {
            space.attack(run.self(), victim, damage.number(run));
        }
        return Status.of(hits);
    }
}
