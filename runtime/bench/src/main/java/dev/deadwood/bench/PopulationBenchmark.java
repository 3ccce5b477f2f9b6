package dev.deadwood.bench;

import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What it costs to change a population of monsters, in milliseconds. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class PopulationBenchmark {
    private static final int CHANGED = 500;

    @Param({"5000", "50000"})
    public int agents;

    private final Population<Monster> population = new Population<>(0);
    private final List<Program<Monster>> versions = List.of(DeadwoodGame.brain(), DeadwoodGame.brain());
    private byte[] save = {};
    private int version;
    private int next;

    @Setup
    public void createMonsters() {
        for (int i = 0; i < agents; i++) {
            population.add(idOf(i), new Monster(i), versions.get(0));
        }
        for (int tick = 0; tick < 20; tick++) {
            population.tick(tick / 20.0);
        }
        save = population.save();
    }

    /** Removes 500 agents from all over the order, adds them again, and has the order brought up to date as a tick would. */
    @Benchmark
    public int removeAndAdd() {
        int first = next++;
        int stride = agents / CHANGED;
        for (int i = 0; i < CHANGED; i++) {
            population.remove(idOf(i * stride + first % stride));
        }
        for (int i = 0; i < CHANGED; i++) {
            population.add(idOf(i * stride + first % stride), new Monster(i), versions.get(0));
        }
        return population.agents().size();
    }

    @Benchmark
    public void reload() {
        population.reload(versions.get(version), versions.get(1 - version));
        version = 1 - version;
    }

    @Benchmark
    public byte[] save() {
        return population.save();
    }

    @Benchmark
    public void load() {
        population.load(save, id -> new Monster((int) id), versions.subList(0, 1));
    }

    /** Sparse, with a generation in the high bits. */
    private static long idOf(int index) {
        return ((long) (index % 7) << 32) + index;
    }
}
