package dev.deadwood.core.internal.run;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.RandomHash;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled node, which all agents share. The life cycle (guards, the running bit, halting, faults) is
 * written here once; a node type supplies {@link #update} and perhaps {@link #halted}.
 */
public abstract class CompiledNode {
    /** The enabled children, in run order. */
    protected final CompiledNode[] children;

    // Copied out of the parts, which a tick would otherwise have to reach through.
    private final int word;
    private final long mask;
    private final int childWord;
    private final int childShift;
    private final long childMask;
    private final Evaluator.@Nullable Bool entryGuard;
    private final Evaluator.@Nullable Bool whileGuard;

    private final NodeParts parts;
    private final int randomId;

    /* Threads race on these two, and the worst outcome is a specialized copy made late or twice. */
    private int ticks;
    private @Nullable SpecializedNode specialized;

    protected CompiledNode(CompilerSite site) {
        parts = site.parts();
        children = parts.children().toArray(CompiledNode[]::new);
        word = parts.running().word();
        mask = parts.running().mask();
        childWord = parts.childBits().word();
        childShift = parts.childBits().shift();
        childMask = children.length < Long.SIZE ? ((1L << children.length) - 1) << childShift : -1;
        entryGuard = parts.entryGuard();
        whileGuard = parts.whileGuard();
        randomId = RandomHash.number(parts.info().path());
    }

    /**
     * Does one tick's work. When it returns SUCCESS or FAILURE, any child that still runs is halted.
     *
     * @param entering true on a run's first tick, when the node's cells hold leftovers
     */
    protected abstract Status update(RunState run, boolean entering);

    /** Called once if the node is stopped before it finishes, after its children have been. */
    protected void halted(RunState run) {}

    /** What {@link #update} does when it is not entering and nobody watches, if a node type has a quicker form of that. */
    protected @Nullable Resumption resumption() {
        return null;
    }

    /** Whether the node can return RUNNING. */
    public boolean takesTime() {
        return parts.takesTime();
    }

    public final NodeInfo info() {
        return parts.info();
    }

    /** What a debugger can ask about it. */
    public final NodeDebugInfo debugInfo() {
        return parts.debugInfo();
    }

    public final List<CompiledNode> children() {
        return parts.children();
    }

    /** Its label, or else its type. A note holds the node itself, so that a debugger can call it by its card's title. */
    @Override
    public final String toString() {
        String label = parts.debugInfo().label();
        return label.isBlank() ? info().type() : label;
    }

    public final Status tick(RunState run) {
        long[] words = run.words();
        boolean entering = (words[word] & mask) == 0;
        NodeObserver watcher = run.watcher();
        if (watcher != null) {
            return tickWatched(run, entering, watcher);
        }
        SpecializedNode own = specialized;
        if (own != null) {
            return own.tickSelf(run);
        }
        if (++ticks == SpecializedNode.HOT) {
            specialize();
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

    /** Gives this node a specialized copy, and also those below it that have ever been ticked. */
    final Optional<SpecializedNode> specialize() {
        if (specialized == null && ticks > 0) {
            List<Optional<SpecializedNode>> near = this instanceof ParentNode
                    ? Stream.of(children)
                            .limit(SpecializedNode.NEAR)
                            .map(CompiledNode::specialize)
                            .toList()
                    : List.of();
            specialized = SpecializedNode.of(new SpecializedNode.Plan(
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
        return Optional.ofNullable(specialized);
    }

    private Status tickWatched(RunState run, boolean entering, NodeObserver watcher) {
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
            watcher.noted(this, say("It failed with an error: {0}", String.valueOf(thrown.getMessage())));
            status = stop(run, false, Status.FAILURE);
        }
        watcher.returned(this, run, entering, status);
        return status;
    }

    final Status settle(RunState run, long[] words, Status status) {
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

    final Status stop(RunState run, boolean entering, Status status) {
        if (!entering) {
            halt(run);
        }
        return status;
    }

    /** Stops the node if it is running: depth first, children first to last. */
    public final void halt(RunState run) {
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

    public final boolean isRunning(RunState run) {
        return (run.words()[word] & mask) != 0;
    }

    /** Whether the guards let the node be entered, or go on. */
    protected final boolean admits(RunState run, boolean entering) {
        Evaluator.Bool guard = entering ? entryGuard : whileGuard;
        return guard == null || guard.test(run);
    }

    /** Whether its guards would let the node be entered now. */
    public final boolean canEnter(RunState run) {
        return admits(run, true);
    }

    /** Counts the node as running from now on, so that it will be halted unless it finishes. */
    protected final void markRunning(RunState run) {
        run.words()[word] |= mask;
    }

    /** The index of the first running child, or -1. */
    public final int runningChild(RunState run) {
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

    /** One of this node's own random numbers, from 0 up to 1. */
    public final double roll(RunState run, int draw) {
        return run.roll(randomId, draw);
    }

    /** Adds the running nodes of this branch, parents first. */
    final void collectRunning(long[] words, Collection<CompiledNode> running) {
        if ((words[word] & mask) != 0) {
            running.add(this);
            for (CompiledNode child : children) {
                child.collectRunning(words, running);
            }
        }
    }

    MemoryCell runningBit() {
        return parts.running();
    }

    private void haltChildren(RunState run) {
        for (int child = runningChild(run); child >= 0; child = runningChild(run)) {
            children[child].halt(run);
        }
    }
}
