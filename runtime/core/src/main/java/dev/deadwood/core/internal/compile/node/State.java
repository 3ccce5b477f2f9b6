package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.text;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.WATCHED;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.halt;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.isRunning;
import static dev.deadwood.core.internal.program.Statements.markRunning;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.step;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.internal.program.Statements.tickInstant;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import java.util.List;

/**
 * {@code state}. It counts as running for as long as it is its machine's current state, whatever its body returns, so
 * the machine drives it directly. Leaving a state is halting it.
 */
public final class State {
    public static final NodeType TYPE = NodeType.named("state", NodeKind.DECORATOR, NodeCategories.STATES)
            .title("State")
            .icon("record-circle-outline")
            .onlyUnder("stateMachine")
            .extras("onEnter", "onExit", "transitions")
            .help(
                    "One state of a machine. Its child is its body, which starts again on the next tick if it ends and no transition is taken.")
            .argument(Field.optional("final", Shape.FLAG, "When the body ends, the machine ends with its status.")
                    .preset(false))
            .loweredBy(State::lower);

    final int index;
    final boolean isFinal;

    /** Its label or, with none, its id. */
    final String title;

    /** The state, as its machine names it. */
    final Op node;

    final NodeBuilder builder;

    private State(NodeBuilder builder) {
        this.builder = builder;
        index = builder.index();
        isFinal = (Boolean) builder.constant("final");
        TreeNode written = new TreeNode(builder.at().object());
        title = Backports.isBlank(written.json().text("label"))
                ? written.id()
                : written.json().text("label");
        node = child(index);
    }

    static List<State> childrenOf(NodeBuilder machine) {
        return machine.children(TYPE).stream().map(State::new).collect(toList());
    }

    private static Op lower(NodeBuilder node) {
        if (node.constant("final").equals(true)
                && !node.at().at("transitions").items().isEmpty()) {
            node.at()
                    .at("transitions")
                    .error(say("A final state cannot have transitions."), say("Remove them, or turn `final` off."));
        }
        node.hook("onExit").ifPresent(hook -> node.onHalt(set(node.statusLocal(), tickInstant(child(hook.index())))));
        return tick(child(0));
    }

    /** {@code ignored} takes statuses that are of no use. */
    Op enter(Op ignored) {
        return block(
                step(OpKind.STATE_ENTERED, node, text(title)),
                markRunning(node),
                ifThen(WATCHED, set(ignored, step(OpKind.VISITING, node)), step(OpKind.GUARDED, node, TRUE, TRUE)),
                builder.hook("onEnter")
                        .map(hook -> set(ignored, tickInstant(child(node, hook.index()))))
                        .orElse(NOTHING),
                ifThen(WATCHED, step(OpKind.RETURNED, node, TRUE, RUNNING)));
    }

    /** Ticks its body, which its guards protect, into {@code status}. {@code notes} runs once the body has been ticked. */
    Op tickBody(Op status, Op notes) {
        Op body = child(node, 0);
        Op guarded = ifElse(
                choose(isRunning(body), builder.whileGuard(), builder.entryGuard()),
                block(
                        ifElse(
                                isRunning(body),
                                builder.markRead(builder.whileGuard()),
                                builder.markRead(builder.entryGuard())),
                        set(status, tick(body))),
                block(
                        ifThen(WATCHED, step(OpKind.GUARDED, node, not(isRunning(body)), FALSE)),
                        halt(body),
                        set(status, FAILURE)));
        Op isForced = and(WATCHED, not(equal(status, RUNNING)));
        return block(
                ifThen(WATCHED, set(status, step(OpKind.VISITING, node))),
                ifElse(isForced, halt(body), guarded),
                ifThen(WATCHED, notes, step(OpKind.RETURNED, node, FALSE, isFinal ? status : RUNNING)));
    }
}
