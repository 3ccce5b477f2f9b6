package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING_CHILD;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.halt;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.shown;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Operators;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.problem.Message;
import java.util.Optional;

/** The {@code switch} node, which picks a child by a value, and its {@code case}. */
public final class Switch {
    public static final NodeType TYPE = NodeType.named("switch", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Switch on {value}")
            .onlyHolds("case")
            .help("Runs the first case that equals the value and returns its status. Fails if none does.")
            .argument(Field.required("value", Shape.computed(Type.ANY), "What the cases are compared with."))
            .argument(Field.optional(
                            "reactive",
                            Shape.FLAG,
                            "Picks a case again every tick, and halts the old case when the choice changes.")
                    .preset(false))
            .flow(ChildFlow.PICKS_ONE)
            .loweredBy(Switch::lower);

    public static final NodeType CASE = NodeType.named("case", NodeKind.DECORATOR, NodeCategories.CHOICE)
            .title("Case[ {is}]")
            .onlyUnder("switch")
            .help("One branch of a switch.")
            .argument(Field.optional(
                    "is", Shape.computed(Type.ANY), "The value that picks this case. Left out: any value."))
            .loweredBy(node -> tick(child(0)));

    private Switch() {}

    private static Op lower(NodeBuilder node) {
        Op value = node.argument("value");
        Op chosen = node.local(Type.NUMBER);
        Op running = node.local(Type.NUMBER);
        Op unchosen = less(chosen, number(0));
        Message passedOver = say("Not chosen: the value {0} picked {1}", shown(value), child(chosen));
        Op choose = block(
                set(chosen, number(-1)),
                each(
                        node.children(CASE),
                        option -> ifThen(and(unchosen, matches(option, value)), set(chosen, number(option.index())))),
                ifThen(unchosen, explain(say("No case matches the value {0}", shown(value))), FAILURE),
                ifNoting(each(
                        node.children(),
                        option -> ifThen(
                                not(equal(chosen, number(option.index()))), note(child(option.index()), passedOver)))));
        if (node.constant("reactive").equals(false)) {
            return block(set(chosen, RUNNING_CHILD), ifThen(unchosen, choose), tick(child(chosen)));
        }
        return block(
                set(running, RUNNING_CHILD),
                choose,
                ifThen(and(atLeast(running, number(0)), not(equal(running, chosen))), halt(child(running))),
                tick(child(chosen)));
    }

    private static Op matches(NodeBuilder option, Op value) {
        Op is = option.arguments().get("is");
        Cursor at = option.at().at("args").at("is");
        if (is == null || is.type() == Type.ANY || value.type() == Type.ANY) {
            return TRUE;
        }
        if (value.type() instanceof Type.Choice choice
                && is.constant() instanceof String name
                && !choice.values().contains(name)) {
            at.error(
                    say("`{0}` is not a value of {1}.", name, choice),
                    Hints.choose(name, choice.values(), say("Pick one of them.")));
        }
        Optional<Op> same = Operators.equality(value, is);
        if (same.isEmpty()) {
            Literals.mismatch(at, Literals.describe(value.type()), say("A case has the type of its switch's value."));
        }
        return same.orElse(TRUE);
    }
}
