package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Dice;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A compiled node: immutable, and shared by all agents. The life cycle (guards, the running bit, halting, faults) is
 * written here once; a node type supplies {@link #update} and perhaps {@link #halted}.
 */
public abstract class Node {
    /** The enabled children, in run order. */
    protected final Node[] children;

    // Copied out of the wiring, which a tick would otherwise have to reach through.
    private final int word;
    private final long mask;
    private final int childWord;
    private final int childShift;
    private final long childMask;
    private final Code.@Nullable Bool entryGuard;
    private final Code.@Nullable Bool whileGuard;

    private final Wiring wiring;
    private final int dice;

    protected Node(NodeSite site) {
        wiring = site.wiring();
        children = wiring.children().toArray(Node[]::new);
        word = wiring.running().word();
        mask = wiring.running().mask();
        childWord = wiring.childBits().word();
        childShift = wiring.childBits().shift();
        childMask = children.length < Long.SIZE ? ((1L << children.length) - 1) << childShift : -1;
        entryGuard = wiring.entryGuard();
        whileGuard = wiring.whileGuard();
        dice = Dice.number(wiring.info().path());
    }

    /**
     * Does one tick's work. When it returns SUCCESS or FAILURE, any child that still runs is halted.
     *
     * @param entering true on a run's first tick, when the node's cells hold leftovers
     */
    protected abstract Status update(Run run, boolean entering);

    /** Called once if the node is stopped before it finishes, after its children have been. */
    protected void halted(Run run) {}

    /** Whether the node can return RUNNING. */
    public boolean takesTime() {
        return wiring.takesTime();
    }

    public final NodeInfo info() {
        return wiring.info();
    }

    public final Status tick(Run run) {
        long[] words = run.words();
        boolean entering = (words[word] & mask) == 0;
        Status status;
        try {
            if (!admits(run, entering)) {
                if (!entering) {
                    halt(run);
                }
                run.refused(this);
                return Status.FAILURE;
            }
            status = update(run, entering);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            run.fault(this, thrown);
            halt(run);
            run.refused(this);
            return Status.FAILURE;
        }
        if (status == Status.RUNNING) {
            words[word] |= mask;
        } else {
            if ((words[childWord] & childMask) != 0 || children.length > Long.SIZE) {
                haltChildren(run);
            }
            words[word] &= ~mask;
        }
        run.returned(this, status);
        return status;
    }

    /** Stops the node if it is running: depth first, children first to last. */
    public final void halt(Run run) {
        haltChildren(run);
        if (!isRunning(run)) {
            return;
        }
        run.words()[word] &= ~mask;
        try {
            halted(run);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            run.fault(this, thrown);
        }
        run.halted(this);
    }

    public final boolean isRunning(Run run) {
        return (run.words()[word] & mask) != 0;
    }

    /** Whether the guards let the node be entered, or go on. */
    protected final boolean admits(Run run, boolean entering) {
        Code.Bool guard = entering ? entryGuard : whileGuard;
        return guard == null || guard.test(run);
    }

    /** Counts the node as running from now on, so that it will be halted unless it finishes. */
    protected final void markRunning(Run run) {
        run.words()[word] |= mask;
    }

    /** The index of the first running child, or -1. */
    protected final int runningChild(Run run) {
        long bits = run.words()[childWord] & childMask;
        if (bits != 0) {
            return Long.numberOfTrailingZeros(bits) - childShift;
        }
        for (int i = Long.SIZE; i < children.length; i++) {
            if (children[i].isRunning(run)) {
                return i;
            }
        }
        return -1;
    }

    /** One of this node's own rolls of the dice, from 0 up to 1. */
    protected final double roll(Run run, int draw) {
        return run.roll(dice, draw);
    }

    /** Adds the running nodes of this branch, parents first. */
    final void collectRunning(long[] words, Collection<Node> running) {
        if ((words[word] & mask) != 0) {
            running.add(this);
            for (Node child : children) {
                child.collectRunning(words, running);
            }
        }
    }

    Cell runningBit() {
        return wiring.running();
    }

    private void haltChildren(Run run) {
        for (int child = runningChild(run); child >= 0; child = runningChild(run)) {
            children[child].halt(run);
        }
    }
}
