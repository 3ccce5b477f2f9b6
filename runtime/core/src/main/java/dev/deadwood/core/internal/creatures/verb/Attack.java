package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;

/** The {@code attack} node, which damages a creature that is within reach. */
final class Attack {
    static final NodeType TYPE = NodeType.named("attack", NodeKind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Hit {target} for {damage}")
            .icon("sword")
            .help(
                    "Attacks once. The damage has the cause attack. Fails if the target is dead, out of reach or behind a wall.")
            .argument(Field.required("target", Shape.computed(Type.ENTITY), "The creature to attack."))
            .argument(Field.optional("damage", Shape.computed(Type.NUMBER).atLeast(0), "How much damage it does.")
                    .preset(1))
            .argument(Field.optional("reach", SpaceVocabulary.METRES, "The greatest distance, centre to centre.")
                    .preset(1.5))
            .withCode(DeferredAction.of(Attack::plan, Attack::refusal));

    private Attack() {}

    private static DeferredAction.Plan plan(CodeSite site) {
        Evaluator.Num target = site.number("target");
        Evaluator.Num damage = site.number("damage");
        Evaluator.Num reach = site.number("reach");
        return (run, life, self) -> {
            SimulatedBeing victim = life.find((int) target.number(run));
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

    private static DeferredAction.Refusal refusal(CodeSite site) {
        Evaluator.Num target = site.number("target");
        Evaluator.Num reach = site.number("reach");
        return (run, life, self) -> {
            SimulatedBeing victim = life.find((int) target.number(run));
            if (victim == null) {
                return Reasons.missing((int) target.number(run));
            }
            if (!victim.isAlive()) {
                return Reasons.dead(victim);
            }
            double distance = self.distanceTo(victim.x(), victim.y());
            double needed = reach.number(run);
            if (distance > needed) {
                return say(
                        "Out of reach: {0} m, needs {1}",
                        Reasons.metresPast(distance, needed), Reasons.limit(distance, needed));
            }
            return say("{0} is behind a wall", Reasons.who(victim));
        };
    }
}
