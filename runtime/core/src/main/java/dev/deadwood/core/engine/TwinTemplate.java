package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Code;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The bytes from which each {@link Twin} is made. It is never loaded under its own name. */
final class TwinTemplate extends Twin {
    private static final Plan PLAN = plan();
    private static final Node NODE = PLAN.node();
    private static final @Nullable Twin FIRST = near(0);
    private static final @Nullable Twin SECOND = near(1);
    private static final @Nullable Twin THIRD = near(2);
    private static final @Nullable Twin FOURTH = near(3);
    private static final @Nullable Twin FIFTH = near(4);
    private static final @Nullable Twin SIXTH = near(5);
    private static final @Nullable Twin SEVENTH = near(6);
    private static final @Nullable Twin EIGHTH = near(7);

    @Override
    Status tickSelf(Run run) {
        long[] words = run.words();
        boolean entering = (words[PLAN.word()] & PLAN.mask()) == 0;
        Code.Bool entryGuard = PLAN.entryGuard();
        Code.Bool whileGuard = PLAN.whileGuard();
        try {
            if (entering ? entryGuard != null && !entryGuard.test(run) : whileGuard != null && !whileGuard.test(run)) {
                return NODE.stop(run, entering, Status.FAILURE);
            }
            Status status =
                    NODE instanceof ParentNode parent ? parent.update(run, entering, this) : NODE.update(run, entering);
            if (status != Status.RUNNING) {
                return NODE.settle(run, words, status);
            }
            words[PLAN.word()] |= PLAN.mask();
            return status;
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            run.fault(NODE, thrown);
            return NODE.stop(run, false, Status.FAILURE);
        }
    }

    /** Each child has a line of its own, since a call can be inlined only if its line always goes to the same place. */
    @Override
    public Status tick(int index, Run run) {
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

    private static @Nullable Twin near(int index) {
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
