package dev.deadwood.core.verb;

import static dev.deadwood.core.schema.Field.optional;
import static dev.deadwood.core.schema.Field.required;

import dev.deadwood.core.attribute.Modifier;
import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.List;

/** The verbs that change a creature's variables, its modifiers and what it rides. */
final class ConditionVerbs {
    static final String CATEGORY = "Creature";
    private static final Field NAME =
            required("name", Shape.computed(Type.TEXT), "The modifier's name.").preset("bonus");

    static final NodeType SET_ON = NodeType.named("setOn", Kind.ACTION, CATEGORY)
            .title("Set {variable} of {who} to {value}")
            .help("Writes a variable of another creature. Fails if that one lacks it.")
            .argument(required("who", Shape.computed(Type.ENTITY), Deed.WHO.help()))
            .argument(required("variable", Shape.Text.VARIABLE_NAME, "The variable to write."))
            .argument(required("value", Shape.computed(Type.ANY), "Its new value."))
            .refinedBy((declared, node) -> List.of(
                    declared.get(0),
                    declared.get(1),
                    declared.get(2).withShape(Shape.computed(node.variableType("variable")))))
            .build(Deed.of(site -> {
                String variable = site.constant("variable").toString();
                Expression value = site.argument("value");
                return (run, life, who) -> {
                    Object given = value.evaluate(run);
                    return who.species().variables().containsKey(variable)
                            ? () -> life.condition.set(who, variable, given)
                            : null;
                };
            }));

    static final NodeType ADD_MODIFIER = NodeType.named("addModifier", Kind.ACTION, CATEGORY)
            .title("Modify {attribute}[ of {who}]: {operation} {amount}")
            .help("Gives an attribute a named modifier, in place of any of that name.")
            .argument(Modifier.ATTRIBUTE)
            .argument(Modifier.OPERATION)
            .argument(Modifier.AMOUNT.withShape(Shape.computed(Type.NUMBER).between(-1e12, 1e12)))
            .argument(NAME)
            .argument(optional("stack", Shape.FLAG, "The amount of a modifier of that name is added, not lost.")
                    .preset(false))
            .argument(Deed.WHO)
            .build(Deed.of(site -> {
                String attribute = site.constant("attribute").toString();
                Modifier.Operation operation =
                        Modifier.Operation.named(site.constant("operation").toString());
                Code.Num amount = site.number("amount");
                Code.Ref name = site.argument("name").reference();
                boolean stack = (Boolean) site.constant("stack");
                return (run, life, who) -> {
                    Modifier modifier = new Modifier((String) name.get(run), attribute, operation, amount.number(run));
                    return () -> life.condition.addModifier(who, modifier, stack);
                };
            }));

    static final NodeType REMOVE_MODIFIER = NodeType.named("removeModifier", Kind.ACTION, CATEGORY)
            .title("Remove {name} from {attribute}[ of {who}]")
            .help("Takes away a modifier that a tree has added, if it is there.")
            .argument(Modifier.ATTRIBUTE)
            .argument(NAME)
            .argument(Deed.WHO)
            .build(Deed.of(site -> {
                String attribute = site.constant("attribute").toString();
                Code.Ref name = site.argument("name").reference();
                return (run, life, who) -> {
                    String modifier = (String) name.get(run);
                    return () -> life.condition.removeModifier(who, modifier, attribute);
                };
            }));

    static final NodeType MOUNT = NodeType.named("mount", Kind.ACTION, CATEGORY)
            .title("Ride {who}")
            .help(
                    "Climbs onto a creature, and steers it whenever it moves. Fails if either already rides or is ridden.")
            .argument(required("who", Shape.computed(Type.ENTITY), "What to ride."))
            .build(Deed.of(site -> (run, life, who) -> {
                Being self = Deed.self(run);
                return life.riding.canMount(self, who) ? () -> life.riding.mount(self, who) : null;
            }));

    static final NodeType DISMOUNT = NodeType.named("dismount", Kind.ACTION, CATEGORY)
            .title("Dismount")
            .help("Parts the creature from its mount, or from its rider.")
            .build(Deed.of(site -> (run, life, self) -> () -> life.riding.part(self)));

    private ConditionVerbs() {}
}
