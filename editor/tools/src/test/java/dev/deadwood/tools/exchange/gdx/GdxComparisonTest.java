package dev.deadwood.tools.exchange.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.exchange.ScriptedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the same files in gdx-ai and here. The same leaves must be started, ticked and halted, in the same order. */
class GdxComparisonTest {
    private static final int TREES = Integer.getInteger("trees", 200);
    private static final int TICKS = 20;

    @TempDir
    Path folder;

    @Test
    void randomTreesRunAsInTheLibrary() throws IOException {
        int compared = 0;
        for (int seed = 0; seed < TREES; seed++) {
            Path file = new RandomTreeFiles(new Random(seed)).write(folder);
            List<String> expected = LibraryRun.of(file, TICKS);

            assertThat(ScriptedRun.of(file, expected.size()))
                    .as("seed %d:%n%s%s", seed, Files.readString(file), Files.readString(folder.resolve("other.tree")))
                    .isEqualTo(expected);
            compared += expected.size();
        }
        assertThat(compared).isGreaterThan(TREES * TICKS / 2);
    }

    /** gdx-ai 1.8.2 wipes the children of a joining parallel when that ends, so only its first run can be compared. */
    @ParameterizedTest
    @ValueSource(strings = {"sequence", "selector"})
    void aJoiningParallelRunsAsInTheLibrary(String policy) throws IOException {
        for (List<String> scripts :
                List.of(List.of("S", "RRS"), List.of("F", "RRF"), List.of("RRS", "RF"), List.of("RRS", "RS"))) {
            Path file = Files.writeString(folder.resolve("join.tree"), """
                    import act:"%s"
                    parallel policy:"%s" orchestrator:"join"
                      act name:"a" script:"%s"
                      act name:"b" script:"%s"
                    """.formatted(
                            LibraryRun.Act.class.getName(), policy, scripts.get(0), scripts.get(1)));
            List<String> ours = ScriptedRun.of(file, 3);
            int ticks = 1
                    + (int) ours.stream()
                            .takeWhile(line -> line.endsWith("RUNNING"))
                            .count();

            assertThat(ours.subList(0, ticks)).isEqualTo(LibraryRun.of(file, ticks));
        }
    }
}
