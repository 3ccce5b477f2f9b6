package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final Path SAMPLES = Terminal.ROOT.resolve("samples");
    private static final String WAIT = "{\"root\": {\"type\": \"wait\", \"id\": \"w\",\n\"args\": {\"seconds\": 2.0}}}";

    @TempDir
    Path folder;

    @Test
    void theSamplesHaveNoProblemsAndAreCanonical() {
        assertThat(Terminal.run("check", SAMPLES).out()).startsWith("0 errors, 0 warnings");
        assertThat(Terminal.run("format", "--check", SAMPLES)).isEqualTo(new Terminal(0, "", ""));
    }

    @Test
    void checkPlacesAProblemInALoneFile() throws IOException {
        Path file = write("a.tree.json", WAIT.replace("2.0", "true"));

        Terminal text = Terminal.run("check", file);
        Json.Obj json = (Json.Obj) ((Json.Arr)
                        JsonReader.parse(Terminal.run("check", "--json", file).out()))
                .items()
                .get(0);

        assertThat(text.status()).isEqualTo(1);
        assertThat(text.out()).startsWith(file + ":2:10: error: node `w`: `seconds` must be a number");
        assertThat(List.of(json.text("node"), json.number("line", 0), json.text("pointer")))
                .containsExactly("w", 2.0, "/root/args/seconds");
    }

    @Test
    void checkingOneFileUsesItsProjectButReportsOnlyThatFile() throws IOException {
        write("deadwood.json", "{}");
        write("other/rest.tree.json", WAIT);
        write("other/broken.tree.json", "{");
        Path file = write(
                "main.tree.json", "{\"root\": {\"id\": \"s\", \"type\": \"subtree\", \"args\": {\"tree\": \"rest\"}}}");

        assertThat(Terminal.run("check", file).status()).isZero();
        assertThat(Terminal.run("check", folder).status()).isEqualTo(1);

        write("other/rest.tree.json", WAIT.replace("wait", "wiat"));
        assertThat(Terminal.run("check", file).out())
                .contains("rest.tree.json:1")
                .doesNotContain("broken");
    }

    @Test
    void aWorldsMistakesAreAllReported() throws IOException {
        write("deadwood.json", "{}");
        write("ant.creature.json", "{\"brain\": \"none\", \"body\": {\"width\": 0}}");
        write(
                "w.world.json",
                "{\"tiles\": [\"#?\", \".\"], \"creatures\": [{\"creature\": \"aunt\", \"at\": [0.5, 0.5]}]}");

        Terminal run = Terminal.run("run", folder);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .contains(
                        "no tree named `none`",
                        "`width` must be",
                        "`?` is not in the legend",
                        "This row has 1 tiles",
                        "Did you mean `ant`?",
                        "is in a wall");
    }

    @Test
    void formatRewritesWhatItSafelyCanAndLeavesTheRest() throws IOException {
        write("deadwood.json", "{}");
        Path plain = write("plain.tree.json", WAIT);
        Map<Path, String> untouchable = new HashMap<>();
        for (String text : List.of("// why\n" + WAIT, "{\"format\": 2}", "{\"root\":")) {
            untouchable.put(write(untouchable.size() + ".tree.json", text), text);
        }

        assertThat(Terminal.run("format", "--check", plain).status()).isEqualTo(1);
        assertThat(plain).hasContent(WAIT);
        Terminal format = Terminal.run("format", folder);

        assertThat(format.status()).isEqualTo(1);
        assertThat(format.out() + format.err()).contains("it has comments", "has format 2", "not valid JSON");
        assertThat(plain)
                .content()
                .startsWith("{\n  \"format\": 1,\n  \"root\": {\n    \"id\": \"w\",")
                .contains("\"seconds\": 2\n");
        untouchable.forEach((file, text) -> assertThat(file).hasContent(text));
    }

    @Test
    void traceReportsTheFirstDifference() throws IOException {
        Terminal trace = Terminal.run(
                "trace",
                write(
                        "c.json",
                        "{\"ticks\": 2, \"tree\": " + WAIT + ", \"expect\": [\"0: => RUNNING\", \"1: => SUCCESS\"]}"));

        assertThat(trace.status()).isEqualTo(1);
        assertThat(trace.out().lines()).containsExactly("0: => RUNNING", "1: => RUNNING");
        assertThat(trace.err()).contains("differs at tick 1", "expected 1: => SUCCESS");
    }

    @Test
    void tracePlacesAProblemInTheCaseFile() throws IOException {
        Terminal trace =
                Terminal.run("trace", write("c.json", "{\"ticks\": 2,\n\"tree\": " + WAIT.replace("2.0", "-1") + "}"));

        assertThat(trace.status()).isEqualTo(1);
        assertThat(trace.err()).contains("c.json:3:10: error: node `w`");
    }

    @Test
    void runPrintsTheSameForTheSameSeedAndDrawsTheEnd() throws IOException {
        Path png = folder.resolve("end.png");

        Terminal one = Terminal.run("run", SAMPLES.resolve("village"), "--seconds", 20, "--seed", 3, "--png", png);
        Terminal two = Terminal.run("run", SAMPLES.resolve("village"), "--seconds", 20, "--seed", 3, "--threads", 2);

        assertThat(one.out()).isEqualTo(two.out()).containsPattern("hash \\p{XDigit}{16}\\R$");
        assertThat(one.err()).contains("400 ticks in");
        assertThat(javax.imageio.ImageIO.read(png.toFile()).getWidth()).isEqualTo(1408);
    }

    @Test
    void eventsAreLinesOfJson() {
        Terminal run = Terminal.run("run", SAMPLES.resolve("village"), "--events");

        assertThat(run.out().lines().map(line -> ((Json.Obj) JsonReader.parse(line)).text("event")))
                .contains("hit")
                .endsWith("end");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "chekc",
                "check nothing-here",
                "trace nothing.json",
                "run @ --threads 0",
                "run @ --seconds -1",
                "run @ --world vilage",
                "run @ --seed x"
            })
    void aWrongCallExitsWithTwoAndNoStackTrace(String line) {
        Terminal call = Terminal.run(Arrays.stream(line.split(" ", -1))
                .map(word -> word.equals("@") ? SAMPLES.resolve("village") : word)
                .toArray());

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).isNotBlank().doesNotContain("Exception");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource({
        "x.scenario.JSON, 1 failed",
        "x.Scenario.json, 1 failed",
        "x.scenario (1).json, does not end in .scenario.json",
        "x.scenario - Copy.json, does not end in .scenario.json",
        "x.scenario.v2.json, does not end in .scenario.json",
        "x.scenario, does not end in .scenario.json",
        "x.senario.json, does not end in .scenario.json",
        "x.scenario.json.txt, does not end in .scenario.json"
    })
    void aFileThatIsNamedAlmostRightIsLoadedOrReported(String name, String expected, @TempDir Path project)
            throws IOException {
        Files.writeString(project.resolve("deadwood.json"), "{}");
        Files.writeString(project.resolve("tsconfig.app.json"), "{}");
        Files.writeString(project.resolve(name), "{\"expect\": [{\"must\": \"always\", \"that\": \"false\"}]}");
        Terminal test = Terminal.run("test", project);
        assertThat(test.out() + test.err()).contains(expected).doesNotContain("tsconfig");
    }

    @Test
    void aRunTicksAtTheProjectsRateUnlessAnotherIsGiven(@TempDir Path project) throws IOException {
        Files.writeString(project.resolve("deadwood.json"), "{\"tickRate\": 60}");
        Files.writeString(project.resolve("w.world.json"), "{}");

        assertThat(Terminal.run("run", project, "--seconds", 2).out()).contains(", 120 ticks");
        assertThat(Terminal.run("run", project, "--seconds", 2, "--tick-rate", 5)
                        .out())
                .contains(", 10 ticks");
        assertThat(Terminal.run("run", project, "--seconds", 1e8).err()).contains("must be at most 33333333");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-20", "1001", "59.94", "fast", "99999999999"})
    void aTickRateThatTheSettingWouldRefuseIsAWrongCall(String rate) {
        for (String command : List.of("run", "test")) {
            Terminal terminal = Terminal.run(command, Terminal.ROOT.resolve("samples/patrol"), "--tick-rate=" + rate);

            assertThat(terminal.status()).isEqualTo(2);
            assertThat(terminal.err()).contains("--tick-rate", "'" + rate + "' is not a whole number from 1 to 1000");
        }
    }
}
