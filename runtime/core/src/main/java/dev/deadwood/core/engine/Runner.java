package dev.deadwood.core.engine;

import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Interpreter;

/**
 * Ticks agents, one at a time. Most games use a {@link Population} instead. A game that has a loop of its own gives each thread a
 * runner, and afterwards calls {@link #deliver} on them in a fixed order.
 */
public final class Runner {
    private final Interpreter interpreter;

    /** All the runners of one game take the same seed. */
    public Runner(int seed, Host host) {
        interpreter = new Interpreter(seed, host);
    }

    /** Sets the tick number, on which random numbers depend, and the game's time, on which timers do. */
    public void setClock(int tick, double seconds) {
        interpreter.setClock(tick, seconds);
    }

    /** Ticks an agent's tree once, and returns the status of its root. */
    public Status tick(Agent<?> agent) {
        return interpreter.tick((AgentState<?>) agent);
    }

    /** Halts whatever the agent is doing. Its next tick starts afresh, with its blackboard as it is. */
    public void halt(Agent<?> agent) {
        interpreter.halt((AgentState<?>) agent);
    }

    /** Moves an agent to an edited program. Nodes that survive the edit run on, and the others are halted. */
    public <G> void reload(Agent<G> agent, Program<G> edited) {
        interpreter.reload((AgentState<G>) agent, (CompiledProgram<G>) edited);
    }

    /** Hands the events that were sent through this runner to their receivers. */
    public void deliver() {
        interpreter.deliver();
    }
}
