package dev.deadwood.bench;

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

/** The time for one tick of every monster. The serial collector is the one on which gdx-ai does best. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 2, jvmArgs = "-XX:+UseSerialGC")
public class MonsterBenchmark {
    @Param({
        "deadwood",
        "typed",
        "interpreter",
        "gdx-ai",
        "by-hand",
        "idle-nodes",
        "waiting",
        "guard",
        "guard-interpreter",
        "guard-by-hand"
    })
    public String engine = "";

    @Param({"200", "10000"})
    public int agents;

    private Game game = new DeadwoodGame(0);

    @Setup
    public void createMonsters() {
        System.setProperty("deadwood.generate", String.valueOf(!engine.endsWith("interpreter")));
        game = switch (engine) {
            case "deadwood", "interpreter" -> new DeadwoodGame(agents);
            case "typed" -> DeadwoodGame.typed(agents);
            case "guard", "guard-interpreter" -> new GuardGame(agents);
            case "guard-by-hand" -> new HandWrittenGuardGame(agents);
            case "gdx-ai" -> new GdxAiGame(agents);
            case "by-hand" -> new HandWrittenGame(agents);
            case "idle-nodes" -> DeadwoodGame.withIdleNodes(agents);
            default -> DeadwoodGame.waiting(agents);
        };
        // Compacts the heap, as in a game that has been running for a while.
        System.gc();
    }

    @Benchmark
    public void tick() {
        game.tick();
    }
}
