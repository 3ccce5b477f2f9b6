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
import dev.deadwood.core.internal.run.CompiledNode;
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
            .withCode(DeferredAction.ofEntity(Attack::plan, Attack::refusal));

    private Attack() {}

    private static DeferredAction.EntityPlan plan(CodeSite site) {
        Entities entities = Entities.of(site);
        entities.requireHealth();
        Surroundings surroundings = Surroundings.of(site);
        Evaluator.Num target = site.number("target");
        Evaluator.Num damage = site.number("damage");
        Evaluator.Num reach = site.number("reach");
        CompiledNode node = site.node();
        return (run, self) -> {
            long victim = target.id(run);
            if (!entities.isAlive(victim)
                    || entities.distance(self, victim) > reach.number(run)
                    || !surroundings.canSee(self, victim)) {
                return null;
            }
            double amount = damage.number(run);
            surroundings.face(run, node, entities.position(run, victim), run.y(), run.z());
            return entities.damaging(victim, self, amount, "attack");
        };
    }

    private static DeferredAction.EntityRefusal refusal(CodeSite site) {
        Entities entities = Entities.of(site);
        Evaluator.Num target = site.number("target");
        Evaluator.Num reach = site.number("reach");
        return (run, self) -> {
            long victim = target.id(run);
            if (!entities.exists(victim)) {
                return Reasons.missing(victim);
            }
            if (!entities.isAlive(victim)) {
                return Reasons.dead(victim);
            }
            double distance = entities.distance(self, victim);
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
