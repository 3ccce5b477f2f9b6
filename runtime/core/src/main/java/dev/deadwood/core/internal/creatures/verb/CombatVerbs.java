package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.system.CombatSystem;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.Services;
import dev.deadwood.core.value.Entity;
import java.util.List;

/** What trees can name of damage and healing. None of it needs a Life, if the game keeps health. */
final class CombatVerbs {
    static final String CATEGORY = "Life and death";
    static final Shape.Value AMOUNT = Shape.computed(Type.NUMBER).atLeast(0);

    static final Field BY =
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
            .withCode(DeferredAction.ofEntity(CombatVerbs::damage, site -> (run, who) -> Reasons.dead(who)));

    static final NodeType HEAL = NodeType.named("heal", NodeKind.ACTION, CATEGORY)
            .title("Heal[ {who}] by {amount}")
            .icon("heart-outline")
            .help("Gives a creature health back, up to its maxHealth.")
            .argument(optional("amount", AMOUNT, "How much health.").preset(1))
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.ofEntity(CombatVerbs::heal, site -> (run, who) -> say("Failed")));

    private CombatVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(DAMAGE, HEAL))
                .withEvents(List.of(new EventType(
                        CombatSystem.HURT, Type.ENTITY, "The creature lost health. It carries the attacker.")))
                .withProperties(List.of(
                        property(
                                "alive",
                                Type.BOOL,
                                "Whether it is in the world and has not died.",
                                FunctionCode.steady(CombatVerbs::alive)),
                        property("health", Type.NUMBER, "The health that it has left.", CombatVerbs::health)));
    }

    private static DeferredAction.EntityPlan damage(CodeSite site) {
        Entities entities = withHealth(site);
        Evaluator.Num amount = site.number("amount");
        Evaluator.Num by = site.number("by");
        Evaluator.Ref cause = site.argument("cause").reference();
        return (run, who) -> {
            double damage = amount.number(run);
            long attacker = by.id(run);
            String why = (String) cause.get(run);
            return entities.isAlive(who)
                    ? entities.damaging(who, attacker == who ? Entity.NONE_ID : attacker, damage, why)
                    : null;
        };
    }

    private static DeferredAction.EntityPlan heal(CodeSite site) {
        Entities entities = withHealth(site);
        Evaluator.Num amount = site.number("amount");
        return (run, who) -> entities.healing(who, amount.number(run));
    }

    private static Evaluator.Bool alive(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> entities.isAlive(entity.id(run));
    }

    private static Evaluator.Num health(FunctionCode.Use use) {
        Entities entities = withHealth(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> entities.health(entity.id(run));
    }

    private static Entities withHealth(Services site) {
        Entities entities = Entities.of(site);
        entities.requireHealth();
        return entities;
    }
}
