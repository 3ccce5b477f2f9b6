package dev.deadwood.core.engine;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Dice;
import dev.deadwood.core.expression.Frame;
import dev.deadwood.core.problem.Message;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tick that is under way, as nodes see it. A {@link Runner} points it at one agent after another. */
public final class Run extends Frame {
    /** The most rounds that all of an agent's within-a-tick loops may do in one tick. */
    public static final int MAX_ROUNDS = 100_000;

    private final Host host;
    private final Mail mail;
    private final Call<Object> call = new Call<>(this);

    private @Nullable Object owner;
    private @Nullable Watcher watcher;
    private Node[] outranked = new Node[8];
    private int outrankedCount;
    private int rounds;

    Run(int seed, Host host, Mail mail) {
        this.seed = seed;
        this.host = host;
        this.mail = mail;
    }

    void setClock(int newTick, long micros) {
        tick = newTick;
        now = micros;
    }

    void load(Agent<?> agent) {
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
        outrankedCount = 0;
        rounds = 0;
        round = 0;
    }

    void setRound(int newRound) {
        round = newRound;
    }

    long[] words() {
        return words;
    }

    /** The game's object for the running agent. */
    public Object owner() {
        return requireNonNull(owner);
    }

    /** Whether the keys that it reads are this agent's. */
    public boolean isIn(Agent<?> agent) {
        return agent.words == words;
    }

    public Host host() {
        return host;
    }

    /** Readies the view that a game's leaf or function gets. */
    @SuppressWarnings("unchecked")
    public <G> Call<G> call(Arguments arguments) {
        call.arguments = arguments;
        return (Call<G>) call;
    }

    /** The arguments of the call under way, which a function must put back when it returns. */
    public Arguments callArguments() {
        return call.arguments;
    }

    /** Names a running node that must stop if the branch about to be tried starts something. */
    public void outrank(Node running) {
        if (outrankedCount == outranked.length) {
            outranked = Arrays.copyOf(outranked, outrankedCount * 2);
        }
        outranked[outrankedCount++] = running;
    }

    /** A mark to give to {@link #forgetOutranked} once the branch has been tried. */
    public int outrankedMark() {
        return outrankedCount;
    }

    public void forgetOutranked(int mark) {
        outrankedCount = Math.min(outrankedCount, mark);
    }

    /** Ticks {@code challenger}, halting {@code running} first if, and only if, the challenger starts something. */
    public Status challenge(Node challenger, Node running) {
        int mark = outrankedCount;
        outrank(running);
        Status status = challenger.tick(this);
        forgetOutranked(mark);
        return status;
    }

    /** The old stops before the new starts: halts every outranked node, the last named first. */
    public void takeOver() {
        int count = outrankedCount;
        // Emptied first, so that an action in the old branch's onExit does not set this off again.
        outrankedCount = 0;
        while (count > 0) {
            outranked[--count].halt(this);
        }
    }

    /** Ticks one round of a loop within a tick, with dice of its own. */
    public Status tickRound(Node body, int index) {
        if (++rounds > MAX_ROUNDS) {
            throw new IllegalStateException("loops did more than " + MAX_ROUNDS + " rounds in one tick");
        }
        int outer = round;
        round = Dice.mix(outer, index);
        Status status = tickInstant(body);
        round = outer;
        return status;
    }

    /** Ticks a node that must not take time. A game's own node that runs on regardless is halted, and has failed. */
    public Status tickInstant(Node node) {
        Status status = node.tick(this);
        if (status != Status.RUNNING) {
            return status;
        }
        node.halt(this);
        return Status.FAILURE;
    }

    /** Tests one of several candidates, with dice of its own. */
    public boolean testRound(Code.Bool condition, int index) {
        int outer = round;
        round = Dice.mix(outer, index);
        try {
            return condition.test(this);
        } finally {
            round = outer;
        }
    }

    public int tickNumber() {
        return tick;
    }

    /** Evaluates a number, or a point's x, with the dice of an earlier tick, so that what was rolled then stays so. */
    public double asOf(int earlierTick, Code.Num code) {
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
        mail.add(to, event, value);
    }

    void fault(Node node, Throwable thrown) {
        host.fault(new Fault(self, node.info(), thrown));
    }

    /** Whoever follows this agent, if anybody does. */
    public @Nullable Watcher watcher() {
        return watcher;
    }

    /** Whether anybody would read a {@link #note}. Asking first saves putting its words together. */
    public boolean isWatched() {
        return watcher != null;
    }

    /** Tells the debugger why a node does what it is doing. */
    public void note(Node node, Message why) {
        if (watcher != null) {
            watcher.noted(node, why);
        }
    }

    void halted(Node node) {
        if (watcher != null) {
            watcher.halted(node, this);
        }
    }

    void reseed(int newSeed) {
        seed = newSeed;
    }
}
