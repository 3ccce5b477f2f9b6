package dev.deadwood.tools.run.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.debug.internal.RecordKind;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.WhyReport;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ticks that no game writes, made by hand. Each is small, and would cost much or break something if it were believed. */
class DamagedRecordsTest {
    private static final String SOURCES = Sources.write(
            Samples.inline("deadwood.json", "{}", "dog.tree.json", "{`root`: {`id`: `nap`, `type`: `idle`}}")
                    .files());

    /** The indexes of a segment's texts. The last is the one that a test gives. */
    private static final int DOG = 0;

    private static final int NAP = 1;
    private static final int GIVEN = 2;

    private static final int VISIT = 0;
    private static final int NOTE = 4;
    private static final int RETURN_RUNNING = 0x36;
    private static final int STRING = 3;
    private static final int LIST = 6;
    private static final int MESSAGE = 7;

    @Test
    void aNodeThatRunsTwiceRunsOnce() {
        GameDebugger recording = open(tick("", new Bytes().wholes(2, NAP, NAP, 0, 0), 1, List.of()));

        assertThat(recording.debugFrame().inspection().running()).hasSize(1);
    }

    @Test
    void aReasonThatDoublesAtEachLevelIsNotShown() {
        assertThat(whyWithLevels(2)).isEqualTo("xxxx");
        assertThat(whyWithLevels(100)).isEqualTo("Running");
    }

    @Test
    void longNamesAndMessagesAreCut() {
        String line = "{\"event\": \"log\", \"entity\": 0, \"message\": \"" + "x".repeat(5000) + "\"}";

        DebugFrame frame = open(tick("x".repeat(5000), new Bytes().wholes(0, 0, 0), 1, List.of(line)))
                .debugFrame();

        assertThat(frame.agents().all().get(0).label()).hasSize(256);
        assertThat(((LifeEvent.Log) frame.log().get(0).facts()).message()).hasSize(1001);
    }

    @Test
    void aTickWithMoreThanAnyGameWritesIsDamaged() {
        Bytes vastList = new Bytes().wholes(0, 1, GIVEN, LIST, 3_000_000);
        vastList.writeBytes(new byte[3_000_000]);

        for (RawRecord tick : List.of(
                tick("", new Bytes().wholes(0, 0, 0), 129, List.of()), tick("", vastList.wholes(0), 1, List.of()))) {
            assertThatThrownBy(() -> open(tick)).isInstanceOf(BadRecordException.class);
        }
    }

    @Test
    void aLargeTickIsExplainedAsASmallOneIs() {
        Bytes trace = new Bytes().wholes(1, NAP, 1, GIVEN, STRING).string("x".repeat(3 << 20));

        DebugFrame frame = open(tick("", trace.wholes(2, VISIT, NAP, RETURN_RUNNING, NAP), 1, List.of()))
                .debugFrame();

        assertThat(frame.timeline().story().turns()).hasSize(1);
    }

    private static String whyWithLevels(int levels) {
        Bytes trace = new Bytes().wholes(1, NAP, 0, 3, VISIT, NAP, NOTE, NAP);
        IntStream.range(0, levels).forEach(level -> trace.wholes(MESSAGE, GIVEN, 1));
        trace.wholes(STRING).string("x").wholes(RETURN_RUNNING, NAP);
        WhyReport report =
                open(tick("{0}{0}", trace, 1, List.of())).debugFrame().whyReport();
        return report.why(report.program().root()).now().toString();
    }

    /** The first tick, with one trace, of the agent 0. {@code given} is also every agent's label. */
    private static RawRecord tick(String given, Bytes traceAfterAgent, int listed, List<String> events) {
        Bytes trace = new Bytes().agent(0);
        trace.writeBytes(traceAfterAgent.toByteArray());
        Bytes tick = new Bytes().wholes(1, 3).string("dog").string("nap").string(given);
        tick.wholes(1, 0, 1, trace.size()).writeBytes(trace.toByteArray());
        tick.wholes(listed, 1, 0, listed);
        IntStream.range(0, listed).forEach(tick::agent);
        tick.wholes(events.size());
        events.forEach(tick::string);
        return new RawRecord(RecordKind.TICK, tick.wholes(0).toByteArray());
    }

    private static GameDebugger open(RawRecord tick) {
        GameDebugger recording = new GameDebugger(new Hello("Kennel", "Java", false), null, Debugger.BUDGET);
        recording.receive(List.of(new RawRecord(RecordKind.FILES, SOURCES.getBytes(StandardCharsets.UTF_8)), tick));
        recording.watch(0);
        return recording;
    }

    private static final class Bytes extends ByteArrayOutputStream {
        Bytes wholes(int... numbers) {
            for (int number : numbers) {
                int left = number;
                for (; left >= 0x80; left >>= 7) {
                    write(left | 0x80);
                }
                write(left);
            }
            return this;
        }

        Bytes string(String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            wholes(bytes.length).writeBytes(bytes);
            return this;
        }

        Bytes agent(int id) {
            wholes(id + 1, DOG, GIVEN).writeBytes(new byte[3 * Float.BYTES]);
            return this;
        }
    }
}
