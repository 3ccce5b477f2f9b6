package dev.deadwood.core.internal.creatures.system;

import static java.util.stream.Collectors.toList;

import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.life.LifeState;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** All the run state of a {@link LifeSimulation} between two ticks. Immutable. Its creatures are counted in id order. */
public final class SimulationState implements LifeState {
    final Clock clock;

    /** All but the last are full. */
    final List<BeingBlock> blocks;

    /** What each system has beside the beings' state, by its name. */
    final Map<String, Object> systems;

    /** The world's values for which the creatures' stats are known to be right. It only saves checking them. */
    final List<?> globalInputs;

    SimulationState(Clock clock, List<BeingBlock> blocks, Map<String, Object> systems, List<?> globalInputs) {
        this.globalInputs = globalInputs;
        this.clock = clock;
        this.blocks = blocks;
        this.systems = systems;
    }

    /** Before the first tick, with nobody there, and with this id for the first to come. */
    public static SimulationState empty(long nextId) {
        return new SimulationState(Clock.START, List.of(), Map.of(BirthSystem.NAME, nextId), List.of());
    }

    @Override
    public int ticks() {
        return clock.ticks();
    }

    /** How many creatures there are. */
    public int count() {
        return blocks.stream().mapToInt(BeingBlock::size).sum();
    }

    public long id(int index) {
        return blockOf(index).id(index % BeingBlock.SIZE);
    }

    public BeingState being(int index) {
        BeingState being = new BeingState(blockOf(index).sharedState(index % BeingBlock.SIZE));
        being.pose = blockOf(index).pose(index % BeingBlock.SIZE);
        return being;
    }

    public MemorySnapshot memory(int index) {
        return blockOf(index).memory(index % BeingBlock.SIZE);
    }

    /** Every part of it, for comparing. */
    public List<Object> parts() {
        return List.of(
                clock,
                IntStream.range(0, count()).mapToObj(this::being).collect(toList()),
                IntStream.range(0, count()).mapToObj(this::memory).collect(toList()),
                systems);
    }

    /** About how much memory its creatures take, beyond what they share with the snapshot before. */
    public long creatureBytes() {
        return blocks.stream().mapToLong(BeingBlock::bytes).sum();
    }

    /** How many props there are, or are waiting to appear. */
    public int propCount() {
        int there = systems.get(PropSystem.NAME) instanceof PropSystem.State props
                ? props.all().size()
                : 0;
        return there + (systems.get(DeathSpawnQueue.NAME) instanceof List<?> waiting ? waiting.size() : 0);
    }

    private BeingBlock blockOf(int index) {
        return blocks.get(index / BeingBlock.SIZE);
    }
}
