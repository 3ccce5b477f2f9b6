package dev.deadwood.core.internal.run;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.RandomHash;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node that is ready to run, which all agents share. The life cycle (guards, the running flag, halting, faults) is written here. */
public final class CompiledNode {
    /** The cells that its code has asked for. */
    final List<MemoryCell> codeCells = new ArrayList<>(0);

    /** Its children, then its hooks. */
    final CompiledNode[] below;

    final int flag;
    final int childCount;
    final CodeLookup lookup;

    /* Set once, when it is linked. A guard is null if it has none. */
    Evaluator.@Nullable Bool entryGuard;
    Evaluator.@Nullable Bool whileGuard;
    Evaluator.Step tick = run -> Status.FAILURE;
    Evaluator.Step halt = run -> null;
    NodeCode code = run -> Status.FAILURE;

    /** How many of the run's locals must exist for it. */
    int localsEnd;

    int firstLocal;
    /** Made when it is first needed, by any thread. */
    IdleProbe.@Nullable Code probe;
    /** Set by any thread, at any time, if generated code has a method for it. Either way gives the same result. */
    @Nullable
    GeneratedCode generated;

    /** Made when it is first needed, by any thread. */
    private @Nullable List<NamedCell> namedCells;

    private final NodeData data;
    private final NodeDebugInfo debugInfo;
    private final int randomId;
    private final int firstChildFlag;

    /** The children's flags within their first int. */
    private final int childMask;

    CompiledNode(NodeData data, List<CompiledNode> below, CodeLookup code) {
        this.data = data;
        lookup = code;
        this.below = below.toArray(new CompiledNode[0]);
        flag = data.flag();
        randomId = RandomHash.number(data.info().path());
        childCount = data.children().size();
        firstChildFlag = childCount == 0 ? 0 : data.children().get(0).flag();
        childMask = childCount >= Integer.SIZE ? -1 : ((1 << childCount) - 1) << firstChildFlag;
        debugInfo = new NodeDebugInfo(data, code);
    }

    public NodeData data() {
        return data;
    }

    public NodeInfo info() {
        return data.info();
    }

    public NodeDebugInfo debugInfo() {
        return debugInfo;
    }

    /** The enabled children, in run order. */
    public List<CompiledNode> children() {
        return List.of(below).subList(0, childCount);
    }

    /** Its label, or else its type. A note holds the node itself, so that a debugger can call it by its card's title. */
    @Override
    public String toString() {
        return Backports.isBlank(data.label()) ? info().type() : data.label();
    }

    public Status tick(RunState run) {
        NodeObserver watcher = run.watcher;
        GeneratedCode faster = generated;
        if (faster != null && watcher == null) {
            return faster.tick(flag, run);
        }
        boolean entering = !isRunning(run);
        Status status = watcher == null ? null : watcher.visiting(this, run);
        try {
            if (status != null) {
                halt(run);
            } else if (admits(run, entering, watcher)) {
                run.reserveLocals(localsEnd);
                status = requireNonNull(tick.run(run));
                if (status != Status.RUNNING) {
                    haltChildren(run);
                }
                run.agent.turn(flag, status == Status.RUNNING);
            } else {
                status = Status.FAILURE;
                if (!entering) {
                    halt(run);
                }
            }
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            status = fail(run, thrown);
        }
        if (watcher != null) {
            watcher.returned(this, run, entering, status);
        }
        return status;
    }

    /** Reports what was thrown in its tick, and halts it. An error of the JVM itself is thrown on. */
    public Status fail(RunState run, Throwable thrown) {
        boolean isCaught = thrown instanceof AssertionError
                || thrown instanceof LinkageError
                || thrown instanceof StackOverflowError;
        if (thrown instanceof Error error && !isCaught) {
            throw error;
        }
        run.host().fault(new Fault(run.self(), info(), thrown));
        run.note(this, say("It failed with an error: {0}", String.valueOf(thrown.getMessage())));
        halt(run);
        return Status.FAILURE;
    }

    /** Stops the node if it is running: depth first, children first to last. */
    public void halt(RunState run) {
        haltChildren(run);
        if (!isRunning(run)) {
            return;
        }
        run.agent.turn(flag, false);
        try {
            run.reserveLocals(localsEnd);
            halt.run(run);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            run.host().fault(new Fault(run.self(), info(), thrown));
        }
        if (run.watcher != null) {
            run.watcher.halted(this, run);
        }
    }

    public void haltChildren(RunState run) {
        for (int child = runningChild(run); child >= 0; child = runningChild(run)) {
            below[child].halt(run);
        }
    }

    /** See {@link OpKind#TICK_INSTANT}. Only a game's own node can run on regardless. */
    public Status tickInstant(RunState run) {
        Status status = tick(run);
        if (status != Status.RUNNING) {
            return status;
        }
        halt(run);
        return Status.FAILURE;
    }

    /** See {@link OpKind#TICK_ROUND}. */
    public Status tickRound(RunState run, int index) {
        int outer = run.startRound(index);
        Status status = tickInstant(run);
        run.endRound(outer);
        return status;
    }

    /** See {@link OpKind#TICK_LASTING_ROUND}. */
    public Status tickLastingRound(RunState run, int index) {
        int outer = run.startRound(index);
        Status status = tick(run);
        run.endRound(outer);
        return status;
    }

    /** Ticks the children from the one at {@code first} on; see {@link OpKind#TICK_IN_TURN}. */
    public Status tickInTurn(RunState run, int first, Status whileStatus) {
        int running = runningChild(run);
        int next = first;
        if (next < running) {
            int mark = run.preemptibleMark();
            run.markPreemptible(below[running].flag);
            Status status = tickRange(run, next, running, whileStatus);
            run.forgetPreemptible(mark);
            if (status != whileStatus) {
                below[running].halt(run);
                return status;
            }
            next = running;
        }
        return tickRange(run, next, childCount, whileStatus);
    }

    public boolean isRunning(RunState run) {
        return run.agent.isOn(flag);
    }

    /** Whether its guards would let the node be entered now. */
    public boolean canEnter(RunState run) {
        return admits(run, true, null);
    }

    /** The index of the first running child, or -1. More than 32 children start at the first bit of an int. */
    public int runningChild(RunState run) {
        int[] flags = run.agent.flags;
        int word = firstChildFlag >> 5;
        int bits = flags[word] & childMask;
        if (bits != 0) {
            return Integer.numberOfTrailingZeros(bits) - (firstChildFlag & 31);
        }
        for (int first = Integer.SIZE; first < childCount; first += Integer.SIZE) {
            int more = flags[++word];
            if (more != 0) {
                return first + Integer.numberOfTrailingZeros(more);
            }
        }
        return -1;
    }

    /** One of this node's own random numbers, from 0 up to 1. */
    public double roll(RunState run, int draw) {
        return run.roll(randomId, draw);
    }

    List<NamedCell> namedCells() {
        List<NamedCell> cells = namedCells == null ? NamedCell.listOf(this) : namedCells;
        namedCells = cells;
        return cells;
    }

    /** Whether it may have a state object. A task has one only while it runs. */
    boolean keepsState(Memory memory) {
        return data.signature().kind().isInstant() || memory.isOn(flag);
    }

    /** Adds the running nodes of this branch, parents first. */
    void collectRunning(Memory memory, Collection<CompiledNode> running) {
        if (memory.isOn(flag)) {
            running.add(this);
            for (int i = 0; i < childCount; i++) {
                below[i].collectRunning(memory, running);
            }
        }
    }

    /** Marks each node that has a running child, as the end of a tick would, and says whether this one is then running. */
    boolean markRunningBranches(Memory memory) {
        for (int i = 0; i < childCount; i++) {
            if (below[i].markRunningBranches(memory)) {
                memory.turn(flag, true);
            }
        }
        return memory.isOn(flag);
    }

    Status tickRange(RunState run, int from, int to, Status whileStatus) {
        for (int i = from; i < to; i++) {
            Status status = below[i].tick(run);
            if (status != whileStatus) {
                return status;
            }
        }
        return whileStatus;
    }

    private boolean admits(RunState run, boolean entering, @Nullable NodeObserver watcher) {
        Evaluator.Bool guard = entering ? entryGuard : whileGuard;
        boolean admitted = guard == null || guard.test(run);
        if (watcher != null) {
            watcher.guarded(this, run, entering, admitted);
        }
        return admitted;
    }
}
