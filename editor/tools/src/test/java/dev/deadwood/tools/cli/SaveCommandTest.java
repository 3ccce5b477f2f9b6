package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run --save} and {@code run --load}. */
class SaveCommandTest {
    private static final Path SAMPLES = Path.of(System.getProperty("deadwood.root"), "samples");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "village, village, 20, 31.35",
        "village, jockeys, 60, 3",
        "village, drowning, 10, 20",
        "horde, horde, 20, 7.05",
        "patrol, patrol, 20, 0"
    })
    void runningOnGivesTheEventsAndTheHashOfARunThatNeverStopped(
            String sample, String world, int rate, double seconds) {
        Path project = SAMPLES.resolve(sample);
        Path save = folder.resolve("run.save");
        String whole = Terminal.run(
                        "run",
                        project,
                        "--world",
                        world,
                        "--tick-rate",
                        rate,
                        "--seed",
                        7,
                        "--events",
                        "--seconds",
                        seconds + 10)
                .out();
        String first = Terminal.run(
                        "run",
                        project,
                        "--world",
                        world,
                        "--tick-rate",
                        rate,
                        "--seed",
                        7,
                        "--events",
                        "--seconds",
                        seconds,
                        "--save",
                        save)
                .out();
        Terminal rest = Terminal.run("run", project, "--tick-rate", rate, "--events", "--seconds", 10, "--load", save);

        assertThat(rest.status()).isZero();
        assertThat(first.substring(0, first.lastIndexOf("{\"tick\"")) + rest.out())
                .isEqualTo(whole);
    }

    @Test
    void aSaveLoadsInAnEditedProjectAtAnotherRateAndItsTimersGoOn() throws IOException {
        String tree =
                "{`root`: {`id`: `s`, `type`: `sequence`, `children`: [%s{`id`: `w`, `type`: `wait`, `args`: {`seconds`: 5}}, {`id`: `x`, `type`: `suicide`}]}}";
        write("deadwood.json", "{}");
        write("t.tree.json", tree.formatted(""));
        write("a.creature.json", "{`brain`: `t`}");
        write("b.creature.json", "{}");
        write("w.world.json", "{`creatures`: [{`creature`: `a`, `at`: [1, 1]}, {`creature`: `b`, `at`: [5, 5]}]}");
        Path save = folder.resolve("run.save");
        Terminal.run("run", folder, "--seconds", 3, "--save", save);

        write("deadwood.json", "{`tickRate`: 60}");
        write("t.tree.json", tree.formatted("{`id`: `new`, `type`: `fail`}, "));
        write("w.world.json", "{}");
        Files.delete(folder.resolve("b.creature.json"));
        assertThat(Terminal.run("run", folder, "--seconds", 2, "--load", save).out())
                .containsPattern("\na +1 +0 +1 +0 +0\nhash");
        assertThat(Terminal.run("run", folder, "--seconds", 2.1, "--load", save).out())
                .containsPattern("\na +1 +0 +0 +1 +0\nhash");
    }

    @Test
    void aFileThatIsCutOffForeignOrOfAnotherWorldIsRefusedAndNothingIsWritten() throws IOException {
        Path project = SAMPLES.resolve("horde");
        Path save = folder.resolve("run.save");
        Terminal.run("run", project, "--world", "horde", "--seconds", 0, "--save", save);
        String text = Files.readString(save);
        assertThat(Terminal.run("run", project, "--world", "horde-10k", "--load", save)
                        .err())
                .contains("saved in the world horde");

        Map<String, String> refusals = Map.of(
                text.substring(0, text.length() / 2),
                "cut off",
                "{\"format\": 1}",
                "not a saved game",
                text.replaceFirst("\"format\":1", "\"format\":2"),
                "from a newer Deadwood",
                text.replaceFirst("\"health\":", "\"wealth\":"),
                "damaged, at /combat/0/health");
        for (Map.Entry<String, String> refusal : refusals.entrySet()) {
            Files.writeString(save, refusal.getKey());
            Terminal terminal = Terminal.run("run", project, "--load", save, "--save", save);
            assertThat(terminal.status()).isEqualTo(1);
            assertThat(terminal.err()).contains("run.save", refusal.getValue());
            assertThat(save).hasContent(refusal.getKey());
        }
    }

    private void write(String name, String json) throws IOException {
        Files.writeString(folder.resolve(name), json.replace('`', '"'));
    }
}
