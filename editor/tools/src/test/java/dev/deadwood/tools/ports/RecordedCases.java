package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.debug.internal.Debuggee;
import dev.deadwood.debug.internal.RecordingFile;
import dev.deadwood.debug.internal.Session;
import dev.deadwood.tools.run.record.RecordText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cases in which a debug session records the whole run. The other engines write their recordings beside the cases' files. */
final class RecordedCases {
    /** Records are compared without the files that they were made with. */
    static final String SOURCES = "{\"deadwood\":\"sources\",\"files\":{}}";

    private static final int EVERY = Integer.getInteger("parity.recordEvery", 4);
    private static final int MOST_TICKS = 80;

    private RecordedCases() {}

    /** The samples, and every few of the other cases that have a life or a population. None is saved, which would need a new session. */
    static List<Case> all() {
        List<Case> fitting = Cases.all().stream()
                .filter(each -> each.plan().text("tree").isEmpty())
                .toList();
        return IntStream.range(0, fitting.size())
                .filter(i -> i % EVERY == 0 || !fitting.get(i).name().contains("-"))
                .mapToObj(fitting::get)
                .map(each -> new Case(
                        each.name() + "-recorded",
                        each.project(),
                        each.bundle(),
                        each.edited(),
                        each.unsaved()
                                .plan()
                                .with("ticks", Math.min(MOST_TICKS, each.plan().number("ticks", 0)))))
                .toList();
    }

    /** Writes each case to a file of its name. Its {@code record} is the name of the file to record to. */
    static void writeTo(Path folder) throws IOException {
        for (Case each : all()) {
            Files.writeString(
                    folder.resolve(each.name()),
                    recordingTo(each, each.name() + ".dwrec").json(""));
        }
    }

    /** Requires that each case's recording has the records that Java writes. */
    static void compare(Path folder) {
        List<String> differences = new ArrayList<>();
        for (Case each : all()) {
            Path own = folder.resolve(each.name() + ".java.dwrec");
            recordingTo(each, own.toString()).trace(JavaEngine.INTERPRETER);
            List<String> ours = RecordText.of(own);
            assertThat(ours).anyMatch(line -> line.startsWith("RETURN"));
            Cases.firstDifference(each.name(), ours, RecordText.of(folder.resolve(each.name() + ".dwrec")))
                    .ifPresent(differences::add);
        }
        assertThat(differences).isEmpty();
    }

    /** Starts recording, if the case says so. What it returns ends that. */
    static Runnable record(Case run, Debuggee debuggee) {
        if (run.plan().text("record").isEmpty()) {
            return () -> {};
        }
        Session session = new Session(debuggee, () -> SOURCES);
        session.record(RecordingFile.complete(Path.of(run.plan().text("record"))));
        return session::close;
    }

    private static Case recordingTo(Case each, String file) {
        return new Case(
                each.name(),
                each.project(),
                each.bundle(),
                each.edited(),
                each.plan().with("record", file));
    }
}
