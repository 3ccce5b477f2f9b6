package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.LargeProjects;
import dev.deadwood.tools.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Times each command in a JVM of its own, on a small input and a large one. {@code -Ddeadwood.jar=FILE} times that jar, and not the
 * classes of this build, and {@code -Druns=N} sets how many runs give the median. It is run only by name.
 */
class CommandBenchmark {
    private static final int RUNS = Integer.getInteger("runs", 3);
    private static final Path SAMPLES = Path.of(System.getProperty("deadwood.root"), "samples");

    @TempDir
    static Path work;

    @BeforeAll
    static void writeProjects() throws IOException, InterruptedException {
        LargeProjects.write(LargeProjects.copies("village", 10), work.resolve("village10"));
        LargeProjects.write(LargeProjects.copies("village", 100), work.resolve("village100"));
        LargeProjects.write(
                Samples.inline(
                        "deadwood.json", "{}",
                        "fighter.tree.json", """
                {`blackboard`: {`it`: {`type`: `entity`}}, `root`: {`id`: `s`, `type`: `sequence`, `children`: [
                  {`id`: `f`, `type`: `findNearest`, `args`: {`into`: `it`}},
                  {`id`: `m`, `type`: `moveTo`, `args`: {`to`: `=it`}},
                  {`id`: `a`, `type`: `attack`, `args`: {`target`: `=it`, `damage`: `=uniform(0, self.power)`}},
                  {`id`: `w`, `type`: `wait`, `args`: {`seconds`: 1}}]}}""",
                        "hero.creature.json", "{`brain`: `fighter`, `attributes`: {`power`: 4, `maxHealth`: 45}}",
                        "orc.creature.json", "{`brain`: `fighter`, `attributes`: {`power`: 5, `maxHealth`: 45}}",
                        "duel.scenario.json", """
                {`seconds`: 20, `setup`: {`creatures`: [
                  {`creature`: `hero`, `label`: `hero`, `at`: [5, 5]}, {`creature`: `orc`, `label`: `orc`, `at`: [11, 5]}]},
                 `measure`: [{`name`: `win`, `atEnd`: `hero.alive && !orc.alive`}, {`name`: `ttk`, `timeUntil`: `!orc.alive`}]}"""),
                work.resolve("duel"));
        for (int leaves : new int[] {100, 10_000}) {
            Files.writeString(
                    work.resolve("gdx" + leaves + ".tree"),
                    "import bark:\"game.Bark\"\n\nselector\n"
                            + ("  sequence\n" + "    bark\n".repeat(10)).repeat(leaves / 10));
            for (String version : List.of("base", "ours", "theirs")) {
                Files.writeString(work.resolve(version + leaves + ".tree.json"), waits(leaves, version));
            }
        }
        for (int seconds : new int[] {10, 600}) {
            run("run @patrol --seconds " + seconds + " --record patrol" + seconds + ".dwrec");
        }
    }

    /** A tree in which each person has changed another node. */
    private static String waits(int count, String version) {
        int changed = List.of("ours", "theirs").indexOf(version);
        return IntStream.range(0, count)
                .mapToObj(i ->
                        "{'id': 'w" + i + "', 'type': 'wait', 'args': {'seconds': " + (i == changed ? 2 : 1) + "}}")
                .collect(Collectors.joining(",\n", "{'root': {'id': 's', 'type': 'sequence', 'children': [", "]}}"))
                .replace('\'', '"');
    }

    /** A word that starts with @ is a sample. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--version",
                "check @patrol",
                "check @village",
                "check village10",
                "check village100",
                "format --check @village",
                "format --check village10",
                "test @patrol",
                "test @village",
                "run @village --seconds 60",
                "run village10 --world village --seconds 60",
                "roll @village --loot zombie --count 1000",
                "roll @village --spawn zombie --count 100000",
                "sweep @keep --scenario duel --vary hero.power=3..7 --seeds 100",
                "sweep @keep --scenario duel --vary hero.power=3..7 --seeds 1000",
                "sweep duel --scenario duel --vary hero.power=3..7 --seeds 1000",
                "find duel --scenario duel --vary hero.power=3..7 --measure win --target 60%",
                "find @keep --scenario shrine --vary mending.effect:heal=1..3 --measure win --target 60%",
                "compare duel --against duel",
                "compare @keep --against @keep",
                "why patrol10.dwrec --agent Sentry --at 3 --node stand",
                "why patrol600.dwrec --agent Sentry --at 590 --node stand",
                "import gdx100.tree --into OUT",
                "import gdx10000.tree --into OUT",
                "merge base100.tree.json ours100.tree.json theirs100.tree.json",
                "merge base10000.tree.json ours10000.tree.json theirs10000.tree.json",
                "table @village",
                "table village10",
                "diff @village @village",
                "diff village10 village10",
                "export @village --to bundle --out OUT",
                "export village10 --to bundle --out OUT",
                "export @village --to btcpp --out OUT",
                "export village10 --to btcpp --out OUT",
                "export @village --to minecraft --out OUT",
                "export village10 --to minecraft --out OUT",
                "export @village --to unreal --out OUT",
                "export village10 --to unreal --out OUT"
            })
    void measure(String line) throws IOException, InterruptedException {
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            seconds[run] = run(line);
        }
        Arrays.sort(seconds);
        System.out.printf(Locale.ROOT, "command: %-70s %6.2f s%n", line, seconds[RUNS / 2]);
    }

    /** Returns the seconds that it took. */
    private static double run(String line) throws IOException, InterruptedException {
        Path output = work.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(command(line))
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(status).as(Files.readString(output)).isZero();
        return seconds;
    }

    private static List<String> command(String line) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx512m"));
        command.addAll(List.of(
                "-cp",
                System.getProperty("deadwood.jar", System.getProperty("java.class.path")),
                Main.class.getName()));
        for (String word : line.split(" ", -1)) {
            if (word.equals("OUT")) {
                command.add(Files.createTempDirectory(work, "out").toString());
            } else {
                command.add(
                        word.startsWith("@")
                                ? SAMPLES.resolve(word.substring(1)).toString()
                                : word);
            }
        }
        return command;
    }
}
