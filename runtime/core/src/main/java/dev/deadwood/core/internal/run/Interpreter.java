package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.Time;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ticks agents one at a time, on one thread. The public {@code Runner} forwards to it. */
public final class Interpreter {
    private final RunState run;
    private boolean busy;

    public Interpreter(int seed, Host host) {
        run = new RunState(seed, host);
    }

    /** Sets the tick number, on which the random numbers depend, and the game's time, on which timers do. */
    public void setClock(int tick, double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("The time must be 0 or more seconds, not " + seconds);
        }
        run.setClock(tick, Time.micros(seconds));
    }

    /** Changes the seed of the random numbers. */
    public void reseed(int seed) {
        run.reseed(seed);
    }

    public Status tick(AgentState<?> agent) {
        begin(agent, 0);
        agent.program().hotTree().countTick();
        try {
            agent.openInboxes();
            return agent.program().root().tick(run);
        } finally {
            agent.closeInboxes();
            busy = false;
        }
    }

    /** Says that this interpreter will tick an agent, which {@link #tickAll} needs to have been told. */
    public void adopt(AgentState<?> agent) {
        // Storing a reference costs a collector barrier.
        if (agent.interpreter != this) {
            agent.interpreter = this;
        }
    }

    /** Ticks the first {@code count} agents, but for those that are leaving. Neighbours with one program share its generated loop. */
    public void tickAll(AgentState<?>[] agents, int count) {
        int next = 0;
        while (next < count) {
            AgentState<?> agent = agents[next];
            GeneratedCode code = agent.program().hotTree().code();
            int end = code == null ? next : tickGenerated(code, agents, next, count);
            if (end == next && !agent.isLeaving()) {
                tick(agent);
            }
            next = Math.max(end, next + 1);
        }
    }

    /**
     * Runs one of the agent's instant trees to its end. Its own keys keep their values until {@link InstantTree#reset}.
     *
     * @param round tells its runs within one tick apart, so that each has its own random numbers
     */
    public Status react(AgentState<?> agent, InstantTree instantTree, int round) {
        begin(agent, 0);
        try {
            return instantTree.root().tickRound(run, round);
        } finally {
            busy = false;
        }
    }

    /** The state in which to evaluate expressions as the agent would, with the random numbers of {@code round}, until the next call. */
    public RunState frameOf(AgentState<?> agent, int round) {
        begin(agent, round);
        busy = false;
        return run;
    }

    /** A state for expressions that read no agent, but at most the clock. */
    public RunState clock() {
        return run;
    }

    /** See {@link RunState#takeFault}. */
    public @Nullable String takeFault() {
        return run.takeFault();
    }

    /** Halts whatever the agent is doing. Its next tick starts afresh, with its blackboard as it is. */
    public void halt(AgentState<?> agent) {
        haltAllBut(agent, Set.of());
    }

    /** Moves an agent to an edited program. Nodes that survive the edit run on, and the others are halted. */
    public <G> void reload(AgentState<G> agent, CompiledProgram<G> edited) {
        haltFor(agent, edited);
        agent.moveTo(edited);
    }

    /** The first half of {@link #reload}: halts the nodes that do not survive the edit. {@link AgentState#moveTo} is the second. */
    public void haltFor(AgentState<?> agent, CompiledProgram<?> edited) {
        haltAllBut(agent, NamedState.survivors(agent.snapshot().toJson(), edited));
    }

    /** Hands the events that were sent through this runner to their receivers. */
    public void deliver() {
        run.deliver();
    }

    boolean isBusyWith(AgentState<?> agent) {
        return busy && run.agent == agent;
    }

    private int tickGenerated(GeneratedCode code, AgentState<?>[] agents, int from, int to) {
        begin(agents[from], 0);
        try {
            return code.tickAll(run, agents, from, to);
        } finally {
            // The loop has done this already, unless something was thrown through it.
            run.agent.closeInboxes();
            busy = false;
        }
    }

    private void haltAllBut(AgentState<?> agent, Set<String> survivors) {
        begin(agent, 0);
        try {
            prune(agent.program().root(), survivors);
        } finally {
            busy = false;
        }
    }

    private void prune(CompiledNode node, Set<String> survivors) {
        if (!survivors.contains(node.info().path())) {
            node.halt(run);
            return;
        }
        node.children().forEach(child -> prune(child, survivors));
    }

    private void begin(AgentState<?> agent, int round) {
        if (busy) {
            throw new IllegalStateException("A leaf cannot tick, halt or reload an agent; do it after the tick");
        }
        busy = true;
        adopt(agent);
        run.load(agent, round);
    }
}
