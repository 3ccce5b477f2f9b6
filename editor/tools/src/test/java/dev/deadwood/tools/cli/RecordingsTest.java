package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.DebugSession;
import dev.deadwood.debug.internal.RecordKind;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.DebugNames;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.Timeline;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.record.RawRecord;
import dev.deadwood.tools.run.record.RecordingReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run --record}, {@code why}, and recordings as games and crashes leave them. */
class RecordingsTest {
    private static final Path SAMPLES = Terminal.ROOT.resolve("samples");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "patrol, patrol.world.json",
        "horde, horde.world.json",
        "village, worlds/village.world.json",
        "keep, keep.world.json"
    })
    void aRecordingExplainsEveryNodeAsThePreviewDoes(String sample, String world) {
        GameDebugger recording = open(record(sample, 6));
        Debugger preview = new Debugger(Debugger.BUDGET);
        preview.show(Samples.load(sample), world, 0);
        preview.play(1, () -> true);
        int agent = preview.debugFrame().bodies().stream()
                .filter(body -> body.creature().brain() != null)
                .reduce((a, b) -> b)
                .orElseThrow()
                .id();
        preview.watch(agent);
        recording.watch(agent);

        for (int tick = 2; tick <= 120; tick += 13) {
            preview.play(tick - preview.debugFrame().ticks(), () -> true);
            recording.seek(tick);

            assertThat(answers(recording.debugFrame()))
                    .isNotEmpty()
                    .containsExactlyElementsOf(answers(preview.debugFrame()));
            assertThat(values(recording.debugFrame())).containsExactlyElementsOf(values(preview.debugFrame()));
        }
    }

    @Test
    void whyAnswersFromTheFileAlone() {
        Path file = record("patrol", 5);

        assertThat(Terminal.run("why", file, "--agent", "Sentry", "--at", 1, "--node", "stand")
                        .out())
                .startsWith("Running");
        assertThat(Terminal.run("why", file, "--agent", 9, "--at", 1, "--node", "stand")
                        .err())
                .contains("has no agent `9`", "Sentry, Runner, wasp 2");
        assertThat(Terminal.run("why", file, "--agent", 0, "--at", 9, "--node", "stand")
                        .err())
                .contains("has no tick at 9 s", "to 5 s");
        assertThat(Terminal.run("why", file, "--agent", 0, "--at", 1, "--node", "stnad")
                        .err())
                .contains("has no node `stnad`", "stand");
    }

    @Test
    void aRecordingOfFormat1StillOpens() {
        Terminal why = Terminal.run(
                "why", "src/test/resources/format-1/patrol.dwrec", "--agent", 0, "--at", 1, "--node", "stand");

        assertThat(why.err()).isEmpty();
        assertThat(why.out()).startsWith("Running");
    }

    @Test
    void aFileCutAnywhereOpensUpToItsLastWholeTickOrIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(record("patrol", 20));
        List<Integer> heads = new ArrayList<>();
        for (int length = 0; length < whole.length; length += whole.length / 30) {
            Path cut = Files.write(folder.resolve("cut.dwrec"), Arrays.copyOf(whole, length));
            try {
                GameDebugger recording = open(cut);
                assertThat(recording.status().remark().orElseThrow().toString())
                        .contains("ends at its last whole tick");
                heads.add(recording.debugFrame().timeline().head());
            } catch (ProblemException refused) {
                assertThat(heads).isEmpty();
                assertThat(refused).hasMessageContaining("cut short");
            }
        }

        assertThat(heads)
                .isSorted()
                .hasSizeGreaterThan(15)
                .last(InstanceOfAssertFactories.INTEGER)
                .isBetween(350, 400);
    }

    @Test
    void aRecordingIsExplainedWithTheLibraryThatItWasMadeWith() {
        List<RawRecord> records = new ArrayList<>();
        RecordingReader.read(record("keep", 1), records::add);
        String files = new String(records.get(1).payload(), StandardCharsets.UTF_8)
                .replace("Walk to the next point", "March on");
        records.set(1, new RawRecord(RecordKind.FILES, files.getBytes(StandardCharsets.UTF_8)));

        GameDebugger recording = GameDebugger.open(
                taker -> {
                    assertThat(records).allMatch(taker);
                    return Optional.empty();
                },
                Double.POSITIVE_INFINITY,
                Debugger.BUDGET);
        recording.seek(20);

        assertThat(recording.debugFrame().errors()).isEmpty();
        assertThat(recording.status().files().files())
                .extracting(SourceFile::name)
                .contains("library/patrol")
                .doesNotContain("library/follow");
        assertThat(recording.debugFrame().agents().all()).anySatisfy(agent -> {
            recording.watch(agent.id());
            assertThat(recording.debugFrame().inspection().running())
                    .extracting(node -> node.name().toString())
                    .contains("March on");
        });
    }

    @Test
    void aGameKeepsOnlyItsLastSeconds() throws IOException {
        Life life = new Life(new OpenField(0.05), 0, 1);
        Project.load(SAMPLES.resolve("patrol")).loadInto(life, new Bindings<>());
        life.births.spawn("monster", new Point(1, 1), "", born -> {});
        Path file = folder.resolve("crash.dwrec");
        try (DebugSession session =
                DebugSession.of(life, SAMPLES.resolve("patrol")).keepLast(10)) {
            IntStream.range(0, 2000).forEach(tick -> life.tick(tick / 20.0));
            session.write(file);
        }

        Timeline timeline = open(file).debugFrame().timeline();
        assertThat(timeline.head()).isEqualTo(2000);
        assertThat(timeline.first()).isBetween(1730, 1800);
    }

    @Test
    void aGapInAGamesTicksNeitherSlowsItsRateNorHidesAnAnswer() {
        Life life = new Life(new OpenField(0.05), 0, 1);
        Project.load(SAMPLES.resolve("patrol")).loadInto(life, new Bindings<>());
        life.births.spawn("monster", new Point(1, 1), "", born -> {});
        Path file = folder.resolve("menu.dwrec");
        DebugSession session = DebugSession.of(life, SAMPLES.resolve("patrol")).record(file);
        IntStream.range(0, 1000).forEach(tick -> life.tick(tick / 20.0 + (tick < 20 ? 0 : 300)));
        session.close();

        Terminal why = Terminal.run("why", file, "--agent", 0, "--at", 100, "--node", "mood");

        assertThat(open(file).debugFrame().tickRate().perSecond()).isEqualTo(20);
        assertThat(why.err()).contains("No tick ends at 100 s. This is the next, at 301.");
        assertThat(why.out()).startsWith("Running");
    }

    @Test
    void whatIsNoRecordingOfOursIsRefusedWithTheReason() throws IOException {
        String hello = "{\"deadwood\": \"records\", \"format\": %d}";

        assertThatThrownBy(() -> open(SAMPLES.resolve("patrol/deadwood.json")))
                .hasMessageContaining("not Deadwood's records");
        assertThatThrownBy(() -> open(packed(hello.formatted(2), "{}")))
                .hasMessageContaining("format 2, but this Deadwood reads only format 1");
        assertThatThrownBy(() -> open(packed(hello.formatted(1), "{\"files\": {\"../a.tree.json\": {}}}")))
                .hasMessageContaining("cannot be a file of a project");
    }

    private Path record(String sample, int seconds) {
        Path file = folder.resolve(sample + ".dwrec");
        Terminal run = Terminal.run("run", SAMPLES.resolve(sample), "--seconds", seconds, "--record", file);
        assertThat(run.status()).as(run.err()).isZero();
        return file;
    }

    private Path packed(String hello, String files) throws IOException {
        Path file = folder.resolve("made.dwrec");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(("H" + (char) hello.length() + hello + "F" + (char) files.length() + files)
                    .getBytes(StandardCharsets.US_ASCII));
        }
        return file;
    }

    private static GameDebugger open(Path file) {
        return GameDebugger.open(file, Double.POSITIVE_INFINITY, Debugger.BUDGET);
    }

    private static List<String> answers(DebugFrame frame) {
        WhyReport report = frame.whyReport();
        DebugNames names = new DebugNames(frame, UnaryOperator.identity());
        return report.program().nodes().stream()
                .map(node ->
                        node.info().path() + ": " + names.fill(report.why(node).now()))
                .toList();
    }

    /** A subtree's parameters are computed when they are read, so records do not have them. */
    private static List<String> values(DebugFrame frame) {
        return frame.inspection().values().stream()
                .filter(value -> !value.key().isEmpty())
                .map(value -> value.call() + " " + value.name() + " = " + value.text())
                .toList();
    }
}
