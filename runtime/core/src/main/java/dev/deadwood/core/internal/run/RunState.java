package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tick that is under way: the agent, the clock and the random numbers. An {@link Interpreter} points it at one agent after another. */
public final class RunState implements Run {
    /** The most rounds that all of an agent's within-a-tick loops may do in one tick. */
    public static final int MAX_ROUNDS = 100_000;

    /** The most numbers that a function's body can be passed. */
    static final int MAX_PARAMETERS = 8;

    /** The game's time in whole microseconds. */
    public double now;

    AgentState<?> agent = CompiledProgram.NOBODY;

    @Nullable
    NodeObserver watcher;

    final double[] parameters = new double[MAX_PARAMETERS];

    /** The locals of the interpreter's nodes. Each node has its own, since a halt runs one node in the middle of another. */
    double[] locals = {};

    Object[] referenceLocals = {};

    /** What an {@link IdleProbe} has found so far. */
    final Idleness idleness = new Idleness();

    private final @Nullable Host host;
    private final EventQueue eventQueue = new EventQueue();
    private final LeafCall<Object> call = new LeafCall<>(this);
    private int seed;
    private int tick;

    /** The microseconds since the agent last thought, or {@link Clock#UNKNOWN}. */
    private long dt = Clock.UNKNOWN;

    /** Tells the rounds of a loop within one tick apart, so that each has its own random numbers. Zero outside loops. */
    private int round;

    private int rounds;

    /** The flags of the running nodes that must stop if the branch being tried starts something. */
    private int[] preemptible = new int[8];

    private int preemptibleCount;
    /** The status of a task, or what it threw, while generated code goes down to that task again. */
    private @Nullable Object keptResult;

    private double y;
    private double z;
    private @Nullable String fault;

    RunState(int seed, @Nullable Host host) {
        this.seed = seed;
        this.host = host;
    }

    /** One for expressions that read nothing. */
    static RunState ofNobody() {
        return new RunState(0, null);
    }

    void setClock(int newTick, long micros, long sinceLast) {
        tick = newTick;
        now = (double) micros;
        dt = sinceLast;
    }

    Clock clock() {
        return new Clock(tick, now(), dt);
    }

    /** Sets the microseconds since the agent last thought, and returns what they were. */
    long swapDt(long micros) {
        long before = dt;
        dt = micros;
        return before;
    }

    /** The microseconds since the agent last thought. */
    public double dt() {
        return dtOf(agent);
    }

    double dtOf(AgentState<?> other) {
        return dt == Clock.UNKNOWN ? other.program().context.tickLength() : (double) dt;
    }

    void reseed(int newSeed) {
        seed = newSeed;
    }

    /** Turns to an agent. A watcher that it is given meanwhile starts with its next tick. */
    void load(AgentState<?> next, int firstRound) {
        turnTo(next);
        // Storing a reference costs a collector barrier, and most agents have no watcher.
        if (watcher != null || next.watcher() != null) {
            watcher = next.watcher();
        }
        preemptibleCount = 0;
        round = firstRound;
    }

    /** Turns from one agent with no watcher to another, whose tick has not begun. */
    public void turnTo(AgentState<?> next) {
        agent = next;
        rounds = 0;
        keptResult = null;
    }

    public AgentState<?> agent() {
        return agent;
    }

    @Override
    public long self() {
        return agent.id();
    }

    @Override
    public Object owner() {
        return requireNonNull(agent.owner());
    }

    @Override
    public long now() {
        return (long) now;
    }

    @Override
    public double seconds() {
        return now / Time.MICROS_A_SECOND;
    }

    public int tickNumber() {
        return tick;
    }

    public Host host() {
        return requireNonNull(host);
    }

    /** A number from 0 up to 1 that depends only on the seed, the agent, the tick, the loop round and the arguments. */
    public double roll(int randomId, int draw) {
        return RandomHash.roll(seed, agent.id(), randomId, tick, draw ^ round);
    }

    /** Returns a point from {@link Evaluator.Pos#x} with no allocation: {@code return run.point(x, y, z)}. */
    public double point(double x, double y, double z) {
        this.y = y;
        this.z = z;
        return x;
    }

    public double point(Point point) {
        return point(point.x(), point.y(), point.z());
    }

    /** The second coordinate of the point that was evaluated last. */
    public double y() {
        return y;
    }

    /** The height of the point that was evaluated last. */
    public double z() {
        return z;
    }

    /** Readies the view that a game's leaf or function gets. */
    @SuppressWarnings("unchecked")
    public <G> LeafCall<G> call(Arguments arguments) {
        call.arguments = arguments;
        return (LeafCall<G>) call;
    }

    /** The arguments of the call under way, which a function must put back when it returns. */
    public Arguments callArguments() {
        return call.arguments;
    }

    /** A mark to give to {@link #forgetPreemptible} once a branch has been tried. */
    public int preemptibleMark() {
        return preemptibleCount;
    }

    /** Names a running node, by its flag, that must stop if the branch about to be tried starts something. */
    public void markPreemptible(int flag) {
        if (preemptibleCount == preemptible.length) {
            preemptible = Arrays.copyOf(preemptible, preemptibleCount * 2);
        }
        preemptible[preemptibleCount++] = flag;
    }

    public void forgetPreemptible(int mark) {
        preemptibleCount = Math.min(preemptibleCount, mark);
    }

    /** The old stops before the new starts: halts every outranked node, the last named first. */
    public void haltPreempted() {
        if (preemptibleCount > 0) {
            haltAllPreempted();
        }
    }

    public boolean isReplaying() {
        return keptResult != null;
    }

    public void keepResult(Object statusOrThrown) {
        keptResult = statusOrThrown;
    }

    public Status takeResult() throws Throwable {
        Object kept = requireNonNull(keptResult);
        keptResult = null;
        if (kept instanceof Throwable thrown) {
            throw thrown;
        }
        return (Status) kept;
    }

    /** Starts a round of a loop within a tick, which has random numbers of its own. It returns what {@link #endRound} takes. */
    public int startRound(int index) {
        if (++rounds > MAX_ROUNDS) {
            throw new IllegalStateException("loops did more than " + MAX_ROUNDS + " rounds in one tick");
        }
        int outer = round;
        round = RandomHash.mix(outer, index);
        return outer;
    }

    public void endRound(int outer) {
        round = outer;
    }

    /** Tests one of several candidates, with random numbers of its own. */
    public boolean testRound(Evaluator.Bool condition, int index) {
        int outer = round;
        round = RandomHash.mix(outer, index);
        try {
            return condition.test(this);
        } finally {
            round = outer;
        }
    }

    /** As {@link #asOf}, for a point. */
    public double pointAsOf(int earlierTick, Evaluator.Pos code) {
        int current = tick;
        tick = earlierTick;
        try {
            return code.x(this);
        } finally {
            tick = current;
        }
    }

    /** Evaluates a number with the random numbers of an earlier tick, so that what was rolled then stays so. */
    public double asOf(int earlierTick, Evaluator.Num code) {
        int current = tick;
        tick = earlierTick;
        try {
            return code.number(this);
        } finally {
            tick = current;
        }
    }

    /** Queues an event, which is posted to the receiver when events are next delivered. */
    public void send(CompiledNode node, long to, String event, @Nullable Object value) {
        host().eventSent(self(), node.info(), event, to, value);
        eventQueue.add(to, event, value);
    }

    /** Has a change made when events are next delivered. If it throws, that is a fault of the node. */
    public void order(CompiledNode node, Runnable change) {
        eventQueue.order(self(), node.info(), change);
    }

    void takeOver(RunState other) {
        eventQueue.takeOver(other.eventQueue);
    }

    void deliver() {
        eventQueue.deliver(host());
    }

    /** Whether anybody would read a {@link #note}. Asking first saves putting its words together. */
    public boolean isWatched() {
        return watcher != null && watcher.readsNotes();
    }

    /** Tells the debugger why a node does what it is doing. */
    public void note(CompiledNode node, Message why) {
        if (watcher != null) {
            watcher.noted(node, why);
        }
    }

    /** The latest fault of an expression outside any node since this was last called; null if there was none. */
    public @Nullable String takeFault() {
        String taken = fault;
        fault = null;
        return taken;
    }

    void noteFault(String place, EvaluationException thrown) {
        fault = place + ": " + thrown.getMessage();
    }

    void reserveLocals(int count) {
        if (count > locals.length) {
            locals = Arrays.copyOf(locals, count * 2);
            referenceLocals = Arrays.copyOf(referenceLocals, count * 2);
        }
    }

    private void haltAllPreempted() {
        // Emptied first, so that an action in the old branch's onExit does not set this off again.
        int count = preemptibleCount;
        preemptibleCount = 0;
        while (count > 0) {
            agent.program().node(preemptible[--count]).halt(this);
        }
    }
}
