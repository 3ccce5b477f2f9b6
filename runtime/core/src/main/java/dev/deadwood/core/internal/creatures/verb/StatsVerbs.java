package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Modifiers;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.FunctionCode;
import java.util.List;

/** The verbs that change a creature's variables, its modifiers and what it rides. */
final class StatsVerbs {
    static final String CATEGORY = "Creature";
    private static final Field NAME =
            required("name", Shape.computed(Type.TEXT), "The modifier's name.").preset("bonus");

    static final NodeType SET_ON = NodeType.named("setOn", NodeKind.ACTION, CATEGORY)
            .title("Set {variable} of {who} to {value}")
            .icon("pencil-outline")
            .help("Writes a variable of another creature. Fails if that one lacks it.")
            .argument(required("who", Shape.computed(Type.ENTITY), DeferredAction.WHO.help()))
            .argument(required("variable", Shape.Text.VARIABLE_NAME, "The variable to write."))
            .argument(required("value", Shape.computed(Type.ANY), "Its new value."))
            .refinedBy((declared, node) -> List.of(
                    declared.get(0),
                    declared.get(1),
                    declared.get(2).withShape(Shape.computed(node.variableType("variable")))))
            .alsoFoundAs(say("Set variable"))
            .traits(NodeTrait.STORES_ARGUMENTS)
            .withCode(DeferredAction.of(
                    site -> {
                        String variable = site.constant("variable").toString();
                        Expression value = site.argument("value");
                        return (run, life, who) -> {
                            Object given = value.evaluate(run);
                            return who.compiledCreature().variables().containsKey(variable)
                                    ? () -> life.condition.set(who, variable, given)
                                    : null;
                        };
                    },
                    StatsVerbs::lacksVariable));

    static final NodeType ADD_MODIFIER = NodeType.named("addModifier", NodeKind.ACTION, CATEGORY)
            .title("Modify {attribute}[ of {who}]: {operation} {amount}[ for {seconds}]")
            .icon("tune")
            .help("Gives an attribute a named modifier, in place of any of that name.")
            .argument(Modifiers.ATTRIBUTE)
            .argument(Modifiers.OPERATION)
            .argument(Modifiers.AMOUNT.withShape(Shape.computed(Type.NUMBER).between(-1e12, 1e12)))
            .argument(NAME)
            .argument(optional(
                            "stack",
                            Shape.FLAG,
                            "If the creature already has a modifier of that name, the two amounts are added.")
                    .preset(false))
            .argument(optional(
                    "seconds",
                    Shape.computed(Type.NUMBER).atLeast(0).in("s"),
                    "How long it lasts. Left out: until it is removed."))
            .argument(DeferredAction.WHO)
            .alsoFoundAs(say("Set attribute"))
            .introducesName("name", NameKind.MODIFIER)
            .withCode(DeferredAction.of(site -> {
                String attribute = site.constant("attribute").toString();
                Modifier.Operation operation =
                        Modifier.Operation.named(site.constant("operation").toString());
                Evaluator.Num amount = site.number("amount");
                Evaluator.Ref name = site.argument("name").reference();
                boolean stack = (Boolean) site.constant("stack");
                Evaluator.Num seconds = site.number("seconds", -1);
                return (run, life, who) -> {
                    Modifier modifier = new Modifier((String) name.get(run), attribute, operation, amount.number(run));
                    double length = seconds.number(run);
                    return () -> {
                        life.condition.addModifier(who, modifier, stack);
                        if (length >= 0) {
                            life.modifierTimers.start(who, modifier, length);
                        }
                    };
                };
            }));

    static final NodeType REMOVE_MODIFIER = NodeType.named("removeModifier", NodeKind.ACTION, CATEGORY)
            .title("Remove {name} from {attribute}[ of {who}]")
            .help("Takes away a modifier that a tree has added, if it is there.")
            .argument(Modifiers.ATTRIBUTE)
            .argument(NAME)
            .argument(DeferredAction.WHO)
            .usesName("name", NameKind.MODIFIER)
            .withCode(DeferredAction.of(site -> {
                String attribute = site.constant("attribute").toString();
                Evaluator.Ref name = site.argument("name").reference();
                return (run, life, who) -> {
                    String modifier = (String) name.get(run);
                    return () -> life.condition.removeModifier(who, modifier, attribute);
                };
            }));

    private StatsVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(SET_ON, ADD_MODIFIER, REMOVE_MODIFIER))
                .withProperties(List.of(
                        property(
                                CreatureConfig.MAX_HEALTH,
                                Type.NUMBER,
                                "The most health that it can have.",
                                FunctionCode.steady(CreatureProperties.number(
                                        being -> being.stats().maxHealth()))),
                        property(
                                "height",
                                Type.NUMBER,
                                "Metres from its feet to its top.",
                                FunctionCode.steady(CreatureProperties.number(
                                        being -> being.stats().height()))),
                        property(
                                "eyeHeight",
                                Type.NUMBER,
                                "Metres from its feet to its eyes.",
                                CreatureProperties.number(being -> being.stats().get(Measure.EYE_HEIGHT))),
                        property(
                                "ridingOffset",
                                Type.NUMBER,
                                "Metres above its mount's back at which it sits.",
                                CreatureProperties.number(being -> being.stats().get(Measure.RIDING_OFFSET))),
                        property(
                                "flying",
                                Type.BOOL,
                                "Whether it flies.",
                                CreatureProperties.bool(SimulatedBeing::isAloft))));
    }

    private static DeferredAction.Refusal lacksVariable(CodeSite site) {
        Object variable = site.constant("variable");
        return (run, life, who) -> say("{0} has no variable `{1}`", Reasons.who(who), variable);
    }
}
