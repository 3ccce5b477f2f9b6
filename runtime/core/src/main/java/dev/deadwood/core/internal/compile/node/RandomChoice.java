package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING_CHILD;
import static dev.deadwood.core.internal.program.Statements.THIS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.message;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.internal.program.Statements.whyNot;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code random} node, which picks a child by weight, and its {@code option}. */
final class RandomChoice {
    static final NodeType TYPE = NodeType.named("random", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Pick one at random")
            .icon("dice-5-outline")
            .help(
                    "Runs one child, picked by weight among those whose guards hold, and returns its status. A child that is not an option weighs 1. Fails if none can be picked.")
            .flow(ChildFlow.PICKS_ONE)
            .traits(NodeTrait.UNORDERED)
            .loweredBy(RandomChoice::lower);

    static final NodeType OPTION = NodeType.named("option", NodeKind.DECORATOR, NodeCategories.CHOICE)
            .title("Weight {weight}")
            .onlyUnder("random")
            .help("One branch of a random pick, with its weight.")
            .argument(Field.optional(
                            "weight",
                            Shape.computed(Type.NUMBER).atLeast(0),
                            "Its weight: how likely it is compared with the other options.")
                    .preset(1))
            .loweredBy(node -> tick(child(0)));

    private RandomChoice() {}

    private static Op lower(NodeBuilder node) {
        Op chosen = node.local(Type.NUMBER);
        Op total = node.local(Type.NUMBER);
        Op mark = node.local(Type.NUMBER);
        Op unchosen = less(chosen, number(0));
        return block(
                set(chosen, RUNNING_CHILD),
                ifThen(
                        unchosen,
                        set(total, number(0)),
                        each(node.children(), child -> increase(total, weight(child))),
                        ifNoting(
                                ifThen(
                                        equal(total, number(0)),
                                        note(
                                                THIS,
                                                say(
                                                        "Nothing can be picked: every child has a false guard or a weight of 0"))),
                                each(node.children(), child -> noteOdds(child, total))),
                        set(mark, multiply(node.roll(number(0)), total)),
                        set(total, number(0)),
                        each(
                                node.children(),
                                child -> ifThen(
                                        unchosen,
                                        increase(total, weight(child)),
                                        ifThen(less(mark, total), set(chosen, number(child.index()))))),
                        ifThen(unchosen, FAILURE)),
                tick(child(chosen)));
    }

    private static Op weight(NodeBuilder child) {
        Op weight = child.is(OPTION) ? child.argument("weight") : number(1);
        return child.entryGuard() == TRUE ? weight : choose(child.entryGuard(), weight, number(0));
    }

    /** The child that is picked is ticked next, which replaces its note. */
    private static Op noteOdds(NodeBuilder child, Op total) {
        Op node = child(child.index());
        Op refusal = whyNot(node, "when", whyNot(node, "while", message(say("its guard was false"))));
        Op percent = divide(floor(add(divide(multiply(number(1000), weight(child)), total), number(0.5))), number(10));
        return ifElse(
                child.entryGuard(),
                ifElse(
                        equal(weight(child), number(0)),
                        note(node, say("Not picked: its weight is 0")),
                        note(node, say("Not picked: it had a {0}% chance", percent))),
                note(node, say("Not started: {0}", refusal)));
    }
}
