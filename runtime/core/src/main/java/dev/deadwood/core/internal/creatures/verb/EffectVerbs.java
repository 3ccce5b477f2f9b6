package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.StatusEffect;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.ActiveEffect;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What trees can name of status effects. */
final class EffectVerbs {
    private static final Field EFFECT =
            required("effect", Shape.computed(Shape.Text.EFFECT_NAME), "The status effect.");
    private static final FunctionType.Parameter[] PARAMETERS = {
        parameter("entity", Type.ENTITY), parameter("effect", Type.TEXT)
    };

    static final NodeType APPLY = NodeType.named("applyEffect", NodeKind.ACTION, StrikeTask.CATEGORY)
            .title("Give {who} the effect {effect}[ for {seconds}]")
            .icon("flask-outline")
            .help("Gives a creature a status effect. Fails if it is dead or immune.")
            .argument(EFFECT)
            .argument(DeferredAction.WHO)
            .argument(optional(
                    "seconds",
                    Shape.computed(Type.NUMBER).in("s"),
                    "How long it lasts. Negative is until it is removed. Left out: as the effect's file says."))
            .argument(optional("by", Shape.computed(Type.ENTITY), "Who is credited if the effect kills.")
                    .preset("=self"))
            .alsoFoundAs(say("Poison, stun, slow, buff"))
            .withCode(DeferredAction.of(EffectVerbs::applying, EffectVerbs::whyNotApplied));

    static final NodeType REMOVE = NodeType.named("removeEffect", NodeKind.ACTION, StrikeTask.CATEGORY)
            .title("End {effect} on {who}")
            .icon("flask-off-outline")
            .help("Ends a status effect, if the creature has it.")
            .argument(EFFECT)
            .argument(DeferredAction.WHO)
            .alsoFoundAs(say("Cure, dispel"))
            .withCode(DeferredAction.of(site -> {
                Evaluator.Ref effect = site.argument("effect").reference();
                return (run, life, who) -> {
                    String name =
                            life.content().effect((String) effect.get(run)).name();
                    return () -> life.effects.remove(who, name);
                };
            }));

    private EffectVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(APPLY, REMOVE))
                .withProperties(List.of(property(
                        "stunned", Type.BOOL, "Whether a status effect has suspended its brain.", use -> {
                            LifeSimulation life = use.service(LifeSimulation.class);
                            return CreatureProperties.test(use, (being, run) -> life.effects.isStunned(being));
                        })))
                .withFunctions(List.of(
                        live(
                                "hasEffect",
                                Type.BOOL,
                                "Whether the entity has this status effect.",
                                use -> {
                                    Evaluator.Num stacks = stacks(use);
                                    return (Evaluator.Bool) run -> stacks.number(run) > 0;
                                },
                                PARAMETERS),
                        live(
                                "effectStacks",
                                Type.NUMBER,
                                "How many stacks of this status effect the entity has; 0 if it has none.",
                                EffectVerbs::stacks,
                                PARAMETERS)));
    }

    private static DeferredAction.Plan applying(CodeSite site) {
        Evaluator.Ref effect = site.argument("effect").reference();
        Expression seconds = site.arguments().get("seconds");
        Evaluator.Num by = site.number("by");
        return (run, life, who) -> {
            StatusEffect type = life.content().effect((String) effect.get(run));
            double length = seconds == null ? type.duration() : seconds.number().number(run);
            long source = by.id(run);
            return who.isAlive() && type.immunityOf(who.creature()).isEmpty()
                    ? () -> life.effects.apply(who, type, source, length)
                    : null;
        };
    }

    private static DeferredAction.Refusal whyNotApplied(CodeSite site) {
        Evaluator.Ref effect = site.argument("effect").reference();
        return (run, life, who) -> life.content()
                .effect((String) effect.get(run))
                .immunityOf(who.creature())
                .map(tag -> say("{0} is immune, since it has the tag `{1}`", Reasons.who(who), tag))
                .orElse(Reasons.dead(who.id()));
    }

    private static Evaluator.Num stacks(FunctionCode.Use use) {
        LifeSimulation life = use.service(LifeSimulation.class);
        Function<RunState, @Nullable SimulatedBeing> who = CreatureProperties.subject(use);
        Evaluator.Ref name = use.argument(1).reference();
        return run -> {
            SimulatedBeing being = who.apply(run);
            ActiveEffect effect = being == null ? null : life.effects.find(being, (String) name.get(run));
            return effect == null ? 0 : effect.stacks();
        };
    }
}
