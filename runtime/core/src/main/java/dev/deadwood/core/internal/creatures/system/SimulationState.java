package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.life.LifeState;
import java.util.List;
import java.util.Map;

/**
 * All the run state of a {@link LifeSimulation} between two ticks. Immutable.
 *
 * @param memories the memory of each of the beings, in their order
 * @param systems what each system has beside the beings' state, by its name
 */
public record SimulationState(
        Clock clock, List<BeingState> beings, List<MemorySnapshot> memories, Map<String, Object> systems)
        implements LifeState {
    /** Before the first tick, with nobody there, and with this id for the first to come. */
    public static SimulationState empty(long nextId) {
        return new SimulationState(Clock.START, List.of(), List.of(), Map.of(BirthSystem.NAME, nextId));
    }

    @Override
    public int ticks() {
        return clock.ticks();
    }

    /** How many props there are, or are waiting to appear. */
    public int propCount() {
        int there = systems.get(PropSystem.NAME) instanceof PropSystem.State props
                ? props.all().size()
                : 0;
        return there + (systems.get(DeathSpawnQueue.NAME) instanceof List<?> waiting ? waiting.size() : 0);
    }
}
