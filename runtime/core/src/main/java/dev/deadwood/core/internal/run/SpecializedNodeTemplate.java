package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The bytes from which each {@link SpecializedNode} is made. It is never loaded under its own name. */
final class SpecializedNodeTemplate extends SpecializedNode {
    private static final Plan PLAN = plan();
    private static final CompiledNode NODE = PLAN.node();
    private static final int COUNT = NODE.children.length;
    private static final @Nullable Status GO_ON = NODE instanceof Chain chain ? chain.goOn : null;
    private static final boolean REACTIVE = NODE instanceof Chain chain && chain.reactive;
    private static final @Nullable SpecializedNode FIRST = near(0);
    private static final @Nullable SpecializedNode SECOND = near(1);
    private static final @Nullable SpecializedNode THIRD = near(2);
    private static final @Nullable SpecializedNode FOURTH = near(3);
    private static final @Nullable SpecializedNode FIFTH = near(4);
    private static final @Nullable SpecializedNode SIXTH = near(5);
    private static final @Nullable SpecializedNode SEVENTH = near(6);
    private static final @Nullable SpecializedNode EIGHTH = near(7);

    @Override
    boolean isShut(RunState run) {
        Evaluator.Bool guard = PLAN.entryGuard();
        try {
            return guard != null && !guard.test(run);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError reportedWhenTicked) {
            return false;
        }
    }

    @Override
    Status tickSelf(RunState run) {
        long[] words = run.words();
        boolean entering = (words[PLAN.word()] & PLAN.mask()) == 0;
        Evaluator.Bool entryGuard = PLAN.entryGuard();
        Evaluator.Bool whileGuard = PLAN.whileGuard();
        Resumption step = PLAN.step();
        try {
            if (entering ? entryGuard != null && !entryGuard.test(run) : whileGuard != null && !whileGuard.test(run)) {
                return NODE.stop(run, entering, Status.FAILURE);
            }
            Status status;
            if (GO_ON != null) {
                status = chain(run, entering ? -1 : running(run, words));
            } else if (step != null && !entering) {
                status = step.resume(run);
            } else if (NODE instanceof ParentNode parent) {
                status = parent.update(run, entering, this);
            } else {
                status = NODE.update(run, entering);
            }
            if (status != Status.RUNNING) {
                return NODE.settle(run, words, status);
            }
            if (entering) {
                words[PLAN.word()] |= PLAN.mask();
            }
            return status;
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            run.fault(NODE, thrown);
            return NODE.stop(run, false, Status.FAILURE);
        }
    }

    /** Each child has a line of its own, since a call can be inlined only if its line always goes to the same place. */
    @Override
    public Status tick(int index, RunState run) {
        if (FIRST != null && index == 0) {
            return FIRST.tickSelf(run);
        }
        if (SECOND != null && index == 1) {
            return SECOND.tickSelf(run);
        }
        if (THIRD != null && index == 2) {
            return THIRD.tickSelf(run);
        }
        if (FOURTH != null && index == 3) {
            return FOURTH.tickSelf(run);
        }
        if (FIFTH != null && index == 4) {
            return FIFTH.tickSelf(run);
        }
        if (SIXTH != null && index == 5) {
            return SIXTH.tickSelf(run);
        }
        if (SEVENTH != null && index == 6) {
            return SEVENTH.tickSelf(run);
        }
        if (EIGHTH != null && index == 7) {
            return EIGHTH.tickSelf(run);
        }
        return NODE.children[index].tick(run);
    }

    private static int running(RunState run, long[] words) {
        long bits = words[PLAN.childWord()] & PLAN.childMask();
        return bits != 0 ? Long.numberOfTrailingZeros(bits) - PLAN.childShift() : NODE.runningChild(run);
    }

    private static Status chain(RunState run, int running) {
        Status status = link(FIRST, 0, running, run);
        status = COUNT > 1 && status == GO_ON ? link(SECOND, 1, running, run) : status;
        status = COUNT > 2 && status == GO_ON ? link(THIRD, 2, running, run) : status;
        status = COUNT > 3 && status == GO_ON ? link(FOURTH, 3, running, run) : status;
        status = COUNT > 4 && status == GO_ON ? link(FIFTH, 4, running, run) : status;
        status = COUNT > 5 && status == GO_ON ? link(SIXTH, 5, running, run) : status;
        for (int i = 6; i < COUNT && status == GO_ON; i++) {
            status = link(null, i, running, run);
        }
        return status;
    }

    private static Status link(@Nullable SpecializedNode child, int index, int running, RunState run) {
        if (index >= running) {
            return child != null ? child.tickSelf(run) : NODE.children[index].tick(run);
        }
        // Most tries at an earlier child end at its guard.
        return !REACTIVE || (GO_ON == Status.FAILURE && child != null && child.isShut(run))
                ? requireNonNull(GO_ON)
                : tickPreempting(index, running, run);
    }

    private static Status tickPreempting(int index, int running, RunState run) {
        Status status = run.tickPreempting(NODE.children[index], NODE.children[running]);
        if (status != GO_ON) {
            NODE.children[running].halt(run);
        }
        return status;
    }

    private static @Nullable SpecializedNode near(int index) {
        return index < PLAN.near().size() ? PLAN.near().get(index).orElse(null) : null;
    }

    private static Plan plan() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Plan.class);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("no plan", impossible);
        }
    }
}
