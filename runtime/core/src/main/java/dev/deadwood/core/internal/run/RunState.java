package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.compile.expression.RandomHash;
import dev.deadwood.core.problem.Message;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tick that is under way, as nodes see it. A {@link Interpreter} points it at one agent after another. */
public final class RunState extends Frame implements Run {
    /** The most rounds that all of an agent's within-a-tick loops may do in one tick. */
    public static final int MAX_ROUNDS = 100_000;

    private final Host host;
    private final EventQueue eventQueue;
    private final LeafCall<Object> call = new LeafCall<>(this);

    private @Nullable Object owner;
    private @Nullable NodeObserver watcher;
    private CompiledNode[] preemptible = new CompiledNode[8];
    private int preemptibleCount;
    private int rounds;

    RunState(int seed, Host host, EventQueue eventQueue) {
        this.seed = seed;
        this.host = host;
        this.eventQueue = eventQueue;
    }

    void setClock(int newTick, long micros) {
        tick = newTick;
        now = micros;
    }

    void load(AgentState<?> agent) {
        self = agent.id();
        words = agent.words;
        owner = agent.owner();
        // Storing a reference costs a collector barrier, so these two are stored only when they differ.
        if (agent.references.length > 0) {
            references = agent.references;
        }
        if (watcher != null || agent.watcher != null) {
            watcher = agent.watcher;
        }
        preemptibleCount = 0;
        rounds = 0;
        round = 0;
    }

    void setRound(int newRound) {
        round = newRound;
    }

    long[] words() {
        return words;
    }

    @Override
    public Object owner() {
        return requireNonNull(owner);
    }

    /** Whether the keys that it reads are this agent's. */
    public boolean isIn(AgentState<?> agent) {
        return agent.words == words;
    }

    public Host host() {
        return host;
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

    /** Names a running node that must stop if the branch about to be tried starts something. */
    public void markPreemptible(CompiledNode running) {
        if (preemptibleCount == preemptible.length) {
            preemptible = Arrays.copyOf(preemptible, preemptibleCount * 2);
        }
        preemptible[preemptibleCount++] = running;
    }

    /** A mark to give to {@link #forgetPreemptible} once the branch has been tried. */
    public int preemptibleMark() {
        return preemptibleCount;
    }

    public void forgetPreemptible(int mark) {
        preemptibleCount = Math.min(preemptibleCount, mark);
    }

    /** Ticks {@code candidate}, halting {@code running} first if, and only if, the challenger starts something. */
    public Status tickPreempting(CompiledNode candidate, CompiledNode running) {
        int mark = preemptibleCount;
        markPreemptible(running);
        Status status = candidate.tick(this);
        forgetPreemptible(mark);
        return status;
    }

    /** The old stops before the new starts: halts every outranked node, the last named first. */
    public void haltPreempted() {
        int count = preemptibleCount;
        // Emptied first, so that an action in the old branch's onExit does not set this off again.
        preemptibleCount = 0;
        while (count > 0) {
            preemptible[--count].halt(this);
        }
    }

    /** Ticks one round of a loop within a tick, with random numbers of its own. */
    public Status tickRound(CompiledNode body, int index) {
        if (++rounds > MAX_ROUNDS) {
            throw new IllegalStateException("loops did more than " + MAX_ROUNDS + " rounds in one tick");
        }
        int outer = round;
        round = RandomHash.mix(outer, index);
        Status status = tickInstant(body);
        round = outer;
        return status;
    }

    /** Ticks a node that must not take time. A game's own node that runs on regardless is halted, and has failed. */
    public Status tickInstant(CompiledNode node) {
        Status status = node.tick(this);
        if (status != Status.RUNNING) {
            return status;
        }
        node.halt(this);
        return Status.FAILURE;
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

    public int tickNumber() {
        return tick;
    }

    /** Evaluates a number, or a point's x, with the random numbers of an earlier tick, so that what was rolled then stays so. */
    public double asOf(int earlierTick, Evaluator.Num code) {
        int current = tick;
        tick = earlierTick;
        try {
            return code.number(this);
        } finally {
            tick = current;
        }
    }

    /** Queues an event, which the receiver has on its next tick after delivery. */
    public void send(int to, String event, @Nullable Object value) {
        eventQueue.add(to, event, value);
    }

    void fault(CompiledNode node, Throwable thrown) {
        host.fault(new Fault(self, node.info(), thrown));
    }

    /** Whoever follows this agent, if anybody does. */
    public @Nullable NodeObserver watcher() {
        return watcher;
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

    void halted(CompiledNode node) {
        if (watcher != null) {
            watcher.halted(node, this);
        }
    }

    void reseed(int newSeed) {
        seed = newSeed;
    }
}
