package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code goals} node, which runs goals side by side by priority. Which goal can block or interrupt which is computed on load. */
final class Goals extends ParentNode {
    static final NodeType TYPE = NodeType.named("goals", NodeKind.COMPOSITE, NodeCategories.STATES)
            .title("Goals")
            .onlyHolds("goal")
            .takesTime(true)
            .sideBySide()
            .help(
                    "Ticks its goals from the highest priority to the lowest, for ever. Goals with no control in common run side by side.")
            .build(Goals::new);

    /** Every goal is compared with every other. */
    private static final int MOST_GOALS = 1000;

    /** A goal with its rivals for a control, each in file order. */
    private static final class Entry {
        final Goal goal;
        final int index;
        final Goal[] blockers;
        final Goal[] weaker;

        Entry(Goal goal, List<Goal> all) {
            this.goal = goal;
            index = all.indexOf(goal);
            List<Goal> rivals = all.stream().filter(goal::sharesAControlWith).toList();
            blockers = rivals.stream()
                    .filter(rival -> rival.priority <= goal.priority)
                    .toArray(Goal[]::new);
            weaker = rivals.stream()
                    .filter(rival -> rival.priority > goal.priority)
                    .toArray(Goal[]::new);
        }
    }

    private final Entry[] byPriority;

    private Goals(CompilerSite site) {
        super(site);
        List<Goal> goals = site.children(Goal.class);
        if (goals.size() > MOST_GOALS) {
            site.at()
                    .error(
                            say("`{0}` has more than {1} children.", TYPE.name(), MOST_GOALS),
                            say("Group some of them under one goal."));
        }
        byPriority = goals.stream()
                .limit(goals.size() > MOST_GOALS ? 0 : MOST_GOALS)
                .sorted(Comparator.comparingDouble(goal -> goal.priority))
                .map(goal -> new Entry(goal, goals))
                .toArray(Entry[]::new);
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        for (Entry entry : byPriority) {
            Goal blocker = entry.goal.isRunning(run) ? null : firstRunning(run, entry.blockers);
            if (blocker == null) {
                pursue(run, entry, below);
            } else if (run.isWatched()) {
                run.note(
                        entry.goal,
                        say(
                                "Blocked: {0} (priority {1}) holds {2}",
                                blocker, Values.text(blocker.priority), blocker.controlsSharedWith(entry.goal)));
            }
        }
        return Status.RUNNING;
    }

    private static void pursue(RunState run, Entry entry, Children below) {
        int mark = run.preemptibleMark();
        // Named last to first, so that they are halted in file order.
        for (int i = entry.weaker.length - 1; i >= 0; i--) {
            if (entry.weaker[i].isRunning(run)) {
                run.markPreemptible(entry.weaker[i]);
            }
        }
        Status status = below.tick(entry.index, run);
        run.forgetPreemptible(mark);
        if (status == Status.RUNNING) {
            for (Goal weaker : entry.weaker) {
                weaker.halt(run);
            }
        }
    }

    private static @Nullable Goal firstRunning(RunState run, Goal[] goals) {
        for (Goal goal : goals) {
            if (goal.isRunning(run)) {
                return goal;
            }
        }
        return null;
    }
}
