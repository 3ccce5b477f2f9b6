package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.constant;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.item;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.text;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.firstRunning;
import static dev.deadwood.core.internal.program.Statements.halt;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.isRunning;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.preempting;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.internal.program.Statements.whileLoop;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The {@code goals} node, which runs goals side by side by priority. Which goal can block or interrupt which is computed on load. */
public final class Goals {
    public static final NodeType TYPE = NodeType.named("goals", NodeKind.COMPOSITE, NodeCategories.STATES)
            .title("Goals")
            .icon("bullseye-arrow")
            .onlyHolds("goal")
            .takesTime(true)
            .flow(ChildFlow.SIDE_BY_SIDE)
            .help(
                    "Ticks its goals from the highest priority to the lowest, for ever. Goals with no control in common run side by side.")
            .outcomes(Outcomes.NEVER_ENDS)
            .loweredBy(Goals::lower);

    /** Every goal is compared with every other. */
    private static final int MOST_GOALS = 1000;

    private final List<Goal> goals;
    private final List<Op> indexes;
    private final Op priorities;
    private final Op rival;
    private final Op status;

    private Goals(NodeBuilder node, List<Goal> goals) {
        this.goals = goals;
        indexes =
                IntStream.range(0, node.children().size()).mapToObj(Ops::number).collect(toList());
        priorities = constant(
                new Type.ListOf(Type.NUMBER),
                goals.stream().map(goal -> goal.priority).collect(toList()));
        rival = node.local(Type.NUMBER);
        status = node.statusLocal();
    }

    private static Op lower(NodeBuilder node) {
        List<Goal> goals = Goal.childrenOf(node);
        if (goals.size() > MOST_GOALS) {
            node.at()
                    .error(
                            say("`{0}` has more than {1} children.", TYPE.name(), MOST_GOALS),
                            say("Group some of them under one goal."));
            return RUNNING;
        }
        List<Goal> byPriority = goals.stream()
                .sorted(Comparator.comparingDouble(goal -> goal.priority))
                .collect(toList());
        return block(each(byPriority, new Goals(node, goals)::turnOf), RUNNING);
    }

    private Op turnOf(Goal goal) {
        List<Goal> rivals = goals.stream().filter(goal::sharesAControlWith).collect(toList());
        List<Goal> blockers =
                rivals.stream().filter(other -> other.priority <= goal.priority).collect(toList());
        List<Goal> weaker =
                rivals.stream().filter(other -> other.priority > goal.priority).collect(toList());
        if (blockers.isEmpty()) {
            return pursue(goal, indexesOf(weaker));
        }
        Op self = child(goal.index);
        Message blocked = say(
                "Blocked: {0} (priority {1}) holds {2}",
                child(rival), item(priorities, rival), controlsHeld(goal, blockers));
        return block(
                set(rival, choose(isRunning(self), number(-1), firstRunning(indexesOf(blockers)))),
                ifElse(less(rival, number(0)), pursue(goal, indexesOf(weaker)), ifNoting(note(self, blocked))));
    }

    private Op pursue(Goal goal, List<Op> weaker) {
        // Named last to first, so that they are halted in file order.
        List<Op> lastFirst = new ArrayList<>(weaker);
        Collections.reverse(lastFirst);
        Op pursuit = set(status, preempting(tick(child(goal.index)), lastFirst));
        if (weaker.isEmpty()) {
            return pursuit;
        }
        Op running = firstRunning(weaker);
        return block(
                pursuit, whileLoop(and(equal(status, RUNNING), atLeast(running, number(0))), halt(child(running))));
    }

    /** The controls of a goal that the rival holds. */
    private Op controlsHeld(Goal goal, List<Goal> blockers) {
        Set<String> shared = blockers.stream()
                .map(blocker -> blocker.controlsSharedWith(goal))
                .collect(Collectors.toSet());
        if (shared.size() == 1) {
            return text(shared.iterator().next());
        }
        return item(
                constant(
                        new Type.ListOf(Type.TEXT),
                        goals.stream()
                                .map(other -> other.controlsSharedWith(goal))
                                .collect(toList())),
                rival);
    }

    private List<Op> indexesOf(List<Goal> some) {
        return some.stream().map(goal -> indexes.get(goal.index)).collect(toList());
    }
}
