package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.value.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One creature in a {@link LifeSimulation}. The game moves it; all else changes through that simulation, and never while trees tick. */
public final class SimulatedBeing extends BeingState implements Being {

    final AgentState<Object> agent;

    /** What it has ordered while its brain ticked. Null while there is nothing. */
    @Nullable
    List<Runnable> orders;

    private @Nullable Object body;

    SimulatedBeing(int id, CompiledCreature compiledCreature, SpawnOrigin origin) {
        super(id, compiledCreature, origin);
        agent = compiledCreature.program().newAgent(id, this);
    }

    SimulatedBeing(BeingState saved, CompiledCreature compiledCreature) {
        super(saved);
        this.compiledCreature = compiledCreature;
        agent = compiledCreature.program().newAgent(id, this);
    }

    @Override
    public Object body() {
        return requireNonNull(body);
    }

    @Override
    public AgentState<?> agent() {
        return agent;
    }

    @Override
    public void place(double newX, double newY) {
        x = newX;
        y = newY;
    }

    @Override
    public void turn(double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length > 0 && Double.isFinite(length)) {
            facingX = dx / length;
            facingY = dy / length;
        }
    }

    @Override
    public Object get(String variable) {
        return agent.get(ProgramData.variablePath(variable));
    }

    /** A copy of its state, without its trees' memory. */
    public BeingState state() {
        return new BeingState(this);
    }

    void setBody(Object gameBody) {
        body = gameBody;
    }
}
