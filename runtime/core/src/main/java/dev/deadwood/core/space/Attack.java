package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.verb.Deed;

/** {@code attack}. */
final class Attack {
    static final NodeType TYPE = NodeType.named("attack", Kind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Hit {target} for {damage}")
            .help("Strikes once, with the cause attack. Fails if the target is dead, out of reach or behind a wall.")
            .argument(Field.required("target", Shape.computed(Type.ENTITY), "Whom to hit."))
            .argument(Field.optional("damage", Shape.computed(Type.NUMBER).atLeast(0), "How much health it takes.")
                    .preset(1))
            .argument(Field.optional("reach", SpaceVocabulary.METRES, "The greatest distance, centre to centre.")
                    .preset(1.5))
            .build(Deed.of(Attack::plan));

    private Attack() {}

    private static Deed.Plan plan(NodeSite site) {
        Code.Num target = site.number("target");
        Code.Num damage = site.number("damage");
        Code.Num reach = site.number("reach");
        return (run, life, self) -> {
            Being victim = life.find((int) target.number(run));
            if (victim == null
                    || !victim.isAlive()
                    || self.distanceTo(victim.x(), victim.y()) > reach.number(run)
                    || !life.space().canSee(self, victim)) {
                return null;
            }
            double amount = damage.number(run);
            life.space().face(self, victim.x(), victim.y());
            return () -> life.combat.hurt(victim, self, amount, "attack");
        };
    }
}
