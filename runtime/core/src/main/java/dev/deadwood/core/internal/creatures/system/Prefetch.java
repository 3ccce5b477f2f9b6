package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.creature.Measure;
import java.util.List;
import java.util.function.Function;

/**
 * A crowd's time goes to waiting for memory, and Java has no instruction that fetches it ahead. So a pass first reads a field from each object of the
 * next few creatures in a short loop, in which the processor waits for all at once. Each loop follows the references that the one before has fetched.
 */
public final class Prefetch {
    /** How many creatures are fetched at a time. */
    public static final int BATCH = 32;

    /** Written only so that the JVM does not drop the reads. */
    static long kept;

    private Prefetch() {}

    /** Fetches some creatures, their bodies' measures and the progress of their deaths. */
    public static void withStats(List<SimulatedBeing> batch) {
        long sum = 0;
        for (SimulatedBeing being : batch) {
            sum += being.touch();
        }
        for (SimulatedBeing being : batch) {
            sum += being.stats.attributeCount() + (being.dying == null ? 0 : being.dying.time());
        }
        for (SimulatedBeing being : batch) {
            sum += being.dying == null ? 0 : (long) being.stats.get(Measure.DEATH_CLIP);
        }
        keep(sum);
    }

    /** Fetches some creatures, and what publishing their variables reads and writes. */
    static void withPublished(List<SimulatedBeing> all, int from, int to) {
        withVariables(all, from, to);
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += all.get(i).agent.published().words.length;
        }
        keep(sum);
    }

    /** Fetches some creatures, their brains' memory, and what their stats were computed from. */
    static void withVariables(List<SimulatedBeing> all, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += all.get(i).touch();
        }
        for (int i = from; i < to; i++) {
            sum += all.get(i).agent.id() + all.get(i).stats.attributeCount();
        }
        for (int i = from; i < to; i++) {
            sum += all.get(i).agent.touch() + all.get(i).stats.touchInputs();
        }
        keep(sum);
    }

    /** Fetches some creatures, their brains' memory and their attributes. */
    static void withBrains(BeingTable table, int[] rows, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += table.being(rows[i]).touch() + table.touch(rows[i]);
        }
        for (int i = 0; i < count; i++) {
            sum += table.being(rows[i]).agent.id() + table.being(rows[i]).stats.attributeCount();
        }
        for (int i = 0; i < count; i++) {
            sum += table.being(rows[i]).agent.touch()
                    + table.being(rows[i]).stats.touch();
        }
        keep(sum);
    }

    /** Fetches the origins of some things, and the creatures that those name, with their positions. */
    static <T> void withPositions(LifeSimulation life, List<T> batch, Function<T, Origin> origin) {
        long sum = 0;
        for (int i = 0; i < batch.size(); i++) {
            sum += (long) origin.apply(batch.get(i)).at().x();
        }
        for (int i = 0; i < batch.size(); i++) {
            sum += life.table.touchId(origin.apply(batch.get(i)).id());
        }
        keep(sum);
    }

    /** Fetches some creatures, their brains' memory and their states in the latest snapshot. */
    static void withLastState(List<SimulatedBeing> all, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += all.get(i).touch();
        }
        for (int i = from; i < to; i++) {
            BeingState last = all.get(i).lastState;
            sum += all.get(i).agent.id() + (last == null ? 0 : last.touch());
        }
        for (int i = from; i < to; i++) {
            sum += all.get(i).agent.touch();
        }
        keep(sum);
    }

    /** Fetches those of a block's creatures that are in the world, with their agents and origins. */
    static void withOrigins(LifeSimulation life, BeingBlock block, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            SimulatedBeing being = life.find(block.id(i));
            sum += being == null ? 0 : being.touch();
        }
        for (int i = from; i < to; i++) {
            SimulatedBeing being = life.find(block.id(i));
            sum += being == null ? 0 : being.agent.id() + being.origin.spawner();
        }
        keep(sum);
    }

    /** Takes the sum of what was read. It hardly ever writes, which threads would contend for. */
    public static void keep(long sum) {
        if (sum == Long.MIN_VALUE) {
            kept++;
        }
    }
}
