package dev.deadwood.core.life;

import dev.deadwood.core.engine.Snapshot;
import java.util.List;
import java.util.Map;

/**
 * All the run state of a {@link Life} between two ticks. Immutable.
 *
 * @param now the time of the last tick, in microseconds
 * @param memories the memory of each of the beings, in their order
 * @param brought how many each wave has brought
 */
public record LifeState(
        int ticks,
        long now,
        int nextId,
        List<Traits> beings,
        List<Snapshot> memories,
        int nextPropId,
        List<Prop> props,
        List<Aftermath.Pending> pending,
        Map<String, Long> brought) {
    /** Before the first tick, with nobody there, and with this id for the first to come. */
    public static LifeState empty(int nextId) {
        return new LifeState(0, 0, nextId, List.of(), List.of(), 0, List.of(), List.of(), Map.of());
    }
}
