package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.Status;
import org.jspecify.annotations.Nullable;

/** Ticks agents one at a time, on one thread. The public {@code Runner} forwards to it. */
public final class Interpreter {
    private final RunState run;
    private boolean busy;

    /** A game reloads many agents in a row in the same way. */
    private @Nullable ProgramChange lastChange;

    public Interpreter(int seed, Host host) {
        run = new RunState(seed, host);
        setClock(Clock.START);
    }

    public void setClock(Clock clock) {
        run.setClock(clock.tick(), clock.now(), clock.dt());
    }

    /** Sets the clock, but with the random numbers of another tick. */
    public void setClock(Clock clock, int tick) {
        run.setClock(tick, clock.now(), clock.dt());
    }

    /** Sets the tick number and the game's time. The time since the last tick is known if that was the one before. */
    public void setClock(int tick, double seconds) {
        if (tick == run.tickNumber() + 1) {
            advanceClock(seconds);
        } else if (tick != run.tickNumber() || Clock.micros(seconds) != run.now()) {
            setClock(Clock.at(tick, seconds));
        }
    }

    /** As {@link Clock#next}, with no allocation. */
    public void advanceClock(double seconds) {
        long now = Clock.micros(seconds);
        run.setClock(run.tickNumber() + 1, now, Clock.dtAfter(run.tickNumber(), run.now(), now));
    }

    public Clock clock() {
        return run.clock();
    }

    public Host host() {
        return run.host();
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
            if (agent.resumption != null) {
                tellRunningTasks(agent);
            }
            return agent.program().root().tick(run);
        } finally {
            agent.closeInboxes();
            end(agent);
        }
    }

    /**
     * Ticks an agent unless its schedule says otherwise.
     *
     * @param alwaysCoasts whether its running tasks {@linkplain NodeCode#coast coast} in every tick that it skips, and not only after a pause or a load
     */
    public void tickIfDue(AgentState<?> agent, boolean alwaysCoasts) {
        AgentSchedule schedule = agent.schedule();
        if (schedule == null) {
            tick(agent);
            return;
        }
        if (schedule.paused) {
            return;
        }
        boolean coasts = alwaysCoasts || schedule.mustCoast;
        schedule.mustCoast = false;
        schedule.elapsed += (long) run.dtOf(agent);
        if (!schedule.isDue(run.tickNumber())) {
            if (coasts) {
                coast(agent);
            }
            return;
        }
        long usual = run.swapDt(schedule.elapsed);
        schedule.elapsed = 0;
        try {
            tick(agent);
        } finally {
            run.swapDt(usual);
        }
    }

    /**
     * Finds whether an agent's next ticks would change nothing in it, unless its owner is {@linkplain AgentOwner#wake woken}, and hands any repeated
     * order over. The answer is null if they may, and else is good until the next call.
     */
    public @Nullable Idleness idleness(AgentState<?> agent) {
        if (!agent.mayBeIdle()) {
            return null;
        }
        run.load(agent, 0);
        return IdleProbe.isIdle(run) ? run.idleness : null;
    }

    private void coast(AgentState<?> agent) {
        begin(agent, 0);
        try {
            coast(agent.program().root());
        } finally {
            end(agent);
        }
    }

    /** Says that this interpreter will tick an agent, which {@link #tickAll} needs to have been told. */
    public void adopt(AgentState<?> agent) {
        // Storing a reference costs a collector barrier.
        if (agent.interpreter != this) {
            agent.interpreter = this;
        }
    }

    /** Ticks the agents in a range that are due and not leaving. Neighbours with one program share its generated loop. */
    public void tickAll(AgentState<?>[] agents, int from, int to) {
        int next = from;
        while (next < to) {
            AgentState<?> agent = agents[next];
            GeneratedCode code = agent.runsPlainly(agent.program())
                    ? agent.program().hotTree().code()
                    : null;
            int end = code == null ? next : tickGenerated(code, agents, next, to);
            if (end == next && !agent.isLeaving()) {
                tickIfDue(agent, false);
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
        agent.wakeOwner();
        begin(agent, 0);
        try {
            return instantTree.root().tickRound(run, round);
        } finally {
            end(agent);
        }
    }

    /** The state in which to evaluate expressions as the agent would, with the random numbers of {@code round}, until the next call. */
    public RunState frameOf(AgentState<?> agent, int round) {
        requireIdle();
        run.load(agent, round);
        return run;
    }

    /** A state for expressions that read no agent, but at most the clock. */
    public RunState frameOfNobody() {
        run.load(CompiledProgram.NOBODY, 0);
        return run;
    }

    /** See {@link RunState#takeFault}. */
    public @Nullable String takeFault() {
        return run.takeFault();
    }

    /** Halts whatever the agent is doing. Its next tick starts afresh, with its blackboard as it is. */
    public void halt(AgentState<?> agent) {
        agent.wakeOwner();
        begin(agent, 0);
        try {
            agent.program().root().halt(run);
        } finally {
            end(agent);
        }
    }

    /** Moves an agent to an edited program. Nodes that survive the edit run on, and the others are halted. */
    public <G> void reload(AgentState<G> agent, CompiledProgram<G> edited) {
        if (lastChange == null || !lastChange.isBetween(agent.program(), edited)) {
            lastChange = new ProgramChange(agent.program(), edited);
        }
        ProgramChange change = lastChange;
        haltFor(agent, change);
        agent.moveTo(change);
    }

    /** The first half of {@link #reload}: halts the nodes that do not survive the edit. {@link AgentState#moveTo} is the second. */
    public void haltFor(AgentState<?> agent, ProgramChange change) {
        begin(agent, 0);
        try {
            prune(agent.program().root(), change);
        } finally {
            end(agent);
        }
    }

    /** Takes the events and orders that another has yet to deliver. */
    public void takeOver(Interpreter other) {
        run.takeOver(other.run);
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
            end(agents[from]);
        }
    }

    private void prune(CompiledNode node, ProgramChange change) {
        if (!node.isRunning(run)) {
            return;
        }
        if (!change.canRunOn(node)) {
            node.halt(run);
            return;
        }
        for (int i = 0; i < node.childCount; i++) {
            prune(node.below[i], change);
        }
    }

    private void tellRunningTasks(AgentState<?> agent) {
        boolean loaded = agent.takeResumption() == AgentState.Resumption.LOADED;
        for (CompiledNode node : agent.running()) {
            try {
                node.code.resume(run, loaded);
            } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
                node.fail(run, thrown);
            }
        }
    }

    private void coast(CompiledNode node) {
        if (!node.isRunning(run)) {
            return;
        }
        try {
            node.code.coast(run);
        } catch (RuntimeException thrown) {
            run.host().fault(new Fault(run.self(), node.info(), thrown));
        }
        for (int i = 0; i < node.childCount; i++) {
            coast(node.below[i]);
        }
    }

    private void requireIdle() {
        if (busy) {
            throw new IllegalStateException("A leaf cannot tick, halt or reload an agent; do it after the tick");
        }
    }

    private void end(AgentState<?> agent) {
        busy = false;
        agent.isBusy = false;
    }

    private void begin(AgentState<?> agent, int round) {
        requireIdle();
        busy = true;
        agent.isBusy = true;
        if (agent.interpreter != null) {
            adopt(agent);
        }
        run.load(agent, round);
    }
}
