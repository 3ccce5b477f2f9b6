package dev.deadwood.core.engine;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Dice;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled node, which all agents share. The life cycle (guards, the running bit, halting, faults) is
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

    /* Threads race on these two, and the worst outcome is a twin made late or twice. */
    private int ticks;
    private @Nullable Twin twin;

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

    /** What {@link #update} does when it is not entering and nobody watches, if a node type has a quicker form of that. */
    protected @Nullable Step resumption() {
        return null;
    }

    /** Whether the node can return RUNNING. */
    public boolean takesTime() {
        return wiring.takesTime();
    }

    public final NodeInfo info() {
        return wiring.info();
    }

    /** What a debugger can ask about it. */
    public final Lens lens() {
        return wiring.lens();
    }

    public final List<Node> children() {
        return wiring.children();
    }

    /** What to call it: its label or, for one that only wraps another, that one's; else its type. */
    public final String name() {
        String label = wiring.lens().label();
        return !label.isBlank() ? label : children.length == 1 ? children[0].name() : info().type();
    }

    public final Status tick(Run run) {
        long[] words = run.words();
        boolean entering = (words[word] & mask) == 0;
        Watcher watcher = run.watcher();
        if (watcher != null) {
            return tickWatched(run, entering, watcher);
        }
        Twin own = twin;
        if (own != null) {
            return own.tickSelf(run);
        }
        if (++ticks == Twin.HOT) {
            makeTwin();
        }
        try {
            return admits(run, entering)
                    ? settle(run, words, update(run, entering))
                    : stop(run, entering, Status.FAILURE);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            run.fault(this, thrown);
            return stop(run, false, Status.FAILURE);
        }
    }

    /** Gives this node a twin, and so too those below it that have ever been ticked. */
    final Optional<Twin> makeTwin() {
        if (twin == null && ticks > 0) {
            List<Optional<Twin>> near = this instanceof ParentNode
                    ? Stream.of(children).limit(Twin.NEAR).map(Node::makeTwin).toList()
                    : List.of();
            twin = Twin.of(new Twin.Plan(
                            this,
                            word,
                            mask,
                            childWord,
                            childShift,
                            childMask,
                            resumption(),
                            entryGuard,
                            whileGuard,
                            near))
                    .orElse(null);
        }
        return Optional.ofNullable(twin);
    }

    private Status tickWatched(Run run, boolean entering, Watcher watcher) {
        Status status = watcher.visiting(this, run);
        try {
            if (status != null) {
                status = stop(run, entering, status);
            } else {
                boolean admitted = admits(run, entering);
                watcher.guarded(this, run, entering, admitted);
                status = admitted
                        ? settle(run, run.words(), update(run, entering))
                        : stop(run, entering, Status.FAILURE);
            }
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            run.fault(this, thrown);
            watcher.noted(this, say("It met an error: {0}", String.valueOf(thrown.getMessage())));
            status = stop(run, false, Status.FAILURE);
        }
        watcher.returned(this, run, entering, status);
        return status;
    }

    final Status settle(Run run, long[] words, Status status) {
        if (status == Status.RUNNING) {
            words[word] |= mask;
        } else {
            if ((words[childWord] & childMask) != 0 || children.length > Long.SIZE) {
                haltChildren(run);
            }
            words[word] &= ~mask;
        }
        return status;
    }

    final Status stop(Run run, boolean entering, Status status) {
        if (!entering) {
            halt(run);
        }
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

    /** Whether its guards would let the node be entered now. */
    public final boolean canEnter(Run run) {
        return admits(run, true);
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
        for (int first = Long.SIZE; first < children.length; first += Long.SIZE) {
            long more = run.words()[childWord + first / Long.SIZE];
            if (more != 0) {
                return first + Long.numberOfTrailingZeros(more);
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
