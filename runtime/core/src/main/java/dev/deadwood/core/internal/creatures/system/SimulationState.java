package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.life.LifeState;
import dev.deadwood.core.life.Prop;
import java.util.List;
import java.util.Map;

/**
 * All the run state of a {@link LifeSimulation} between two ticks. Immutable.
 *
 * @param now the time of the last tick, in microseconds
 * @param memories the memory of each of the beings, in their order
 * @param waveCounts how many each wave has brought
 */
public record SimulationState(
        int ticks,
        long now,
        int nextId,
        List<BeingState> beings,
        List<MemorySnapshot> memories,
        int nextPropId,
        List<Prop> props,
        List<DeathSpawnQueue.Pending> pending,
        Map<String, Long> waveCounts)
        implements LifeState {
    /** Before the first tick, with nobody there, and with this id for the first to come. */
    public static SimulationState empty(int nextId) {
        return new SimulationState(0, 0, nextId, List.of(), List.of(), 0, List.of(), List.of(), Map.of());
    }
}
