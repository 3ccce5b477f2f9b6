package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.Evaluator;

/** The verbs that take and give health, and that end a life. */
final class HealthVerbs {
    private static final String CATEGORY = "Life and death";
    private static final Shape.Value AMOUNT = Shape.computed(Type.NUMBER).atLeast(0);

    private static final Field BY =
            optional("by", Shape.computed(Type.ENTITY), "The attacker.").preset("=self");

    static final NodeType DAMAGE = NodeType.named("damage", NodeKind.ACTION, CATEGORY)
            .title("Damage {who} by {amount}")
            .icon("heart-broken-outline")
            .help("Damages a creature, however far away it is. Fails if it is dead.")
            .argument(DeferredAction.WHO)
            .argument(optional("amount", AMOUNT, "How much health.").preset(1))
            .argument(optional("cause", Shape.computed(Type.TEXT), "The cause of the damage, which reactions can read.")
                    .preset("damage"))
            .argument(BY)
            .introducesName("cause", NameKind.CAUSE)
            .withCode(DeferredAction.of(
                    site -> {
                        Evaluator.Num amount = site.number("amount");
                        Evaluator.Num by = site.number("by");
                        Evaluator.Ref cause = site.argument("cause").reference();
                        return (run, life, who) -> {
                            double damage = amount.number(run);
                            SimulatedBeing attacker = life.find((int) by.number(run));
                            String why = (String) cause.get(run);
                            return who.isAlive()
                                    ? () -> life.combat.hurt(who, attacker == who ? null : attacker, damage, why)
                                    : null;
                        };
                    },
                    site -> (run, life, who) -> Reasons.dead(who)));

    static final NodeType HEAL = NodeType.named("heal", NodeKind.ACTION, CATEGORY)
            .title("Heal[ {who}] by {amount}")
            .icon("heart-outline")
            .help("Gives a creature health back, up to its maxHealth.")
            .argument(optional("amount", AMOUNT, "How much health.").preset(1))
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Num amount = site.number("amount");
                return (run, life, who) -> {
                    double health = amount.number(run);
                    return () -> life.combat.heal(who, health);
                };
            }));

    static final NodeType IGNITE = NodeType.named("ignite", NodeKind.ACTION, CATEGORY)
            .title("Set {who} on fire for {seconds}")
            .icon("fire")
            .help("Makes a creature burn for at least this long. Water puts it out. Its damage has the cause fire.")
            .argument(DeferredAction.WHO)
            .argument(required("seconds", AMOUNT.in("s"), "How long it burns.").preset(5))
            .argument(optional("damage", AMOUNT, "The health that it loses each second.")
                    .preset(1))
            .argument(BY)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Num by = site.number("by");
                Evaluator.Num seconds = site.number("seconds");
                Evaluator.Num damage = site.number("damage");
                return (run, life, who) -> {
                    double length = seconds.number(run);
                    double each = damage.number(run);
                    SimulatedBeing attacker = life.find((int) by.number(run));
                    return () -> life.combat.ignite(who, attacker, length, each);
                };
            }));

    static final NodeType SUICIDE = NodeType.named("suicide", NodeKind.ACTION, CATEGORY)
            .title("Kill itself")
            .icon("skull-outline")
            .help(
                    "The creature kills itself. Its death config says whether the body stays and whether anything spawns.")
            .withCode(DeferredAction.of(site -> (run, life, who) -> () -> life.deaths.suicide(who)));

    static final NodeType DESPAWN = NodeType.named("despawn", NodeKind.ACTION, CATEGORY)
            .title("Despawn {who}")
            .help("Takes a creature out of the world with no death: no body, no loot and no reactions.")
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.of(site -> (run, life, who) -> () -> life.deaths.remove(who)));

    private HealthVerbs() {}
}
