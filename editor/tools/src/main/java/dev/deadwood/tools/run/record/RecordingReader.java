package dev.deadwood.tools.run.record;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.debug.internal.RecordKind;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads a recording from its file. */
public final class RecordingReader {
    public static final String SUFFIX = ".dwrec";

    /** The most that is unpacked, so that a small file cannot keep the reader busy for hours. */
    private static final long MOST_BYTES = 4L << 30;

    /** What a version of the files counts as beside its bytes, since each must be compiled. */
    private static final int FILES_BYTES = 1 << 20;

    private RecordingReader() {}

    /** Whether it is named as a recording is. */
    public static boolean isRecording(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX) && !Files.isDirectory(file);
    }

    /**
     * Gives each record to {@code taker}, for as long as that returns true. It returns why the file ends early, if it does.
     *
     * @throws ProblemException if the file is no recording, or ends before it says what ran
     */
    public static Optional<Message> read(Path file, Predicate<RawRecord> taker) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in, taker);
        } catch (IOException unreadable) {
            throw refusal(
                    file.toString(),
                    say("This file cannot be read: {0}", AtomicFile.reason(unreadable)),
                    say("Check the path."));
        }
    }

    /** As above, from a stream. Errors call it {@code name}. */
    public static Optional<Message> read(String name, InputStream packed, Predicate<RawRecord> taker)
            throws IOException {
        int count = 0;
        Message why;
        try (InputStream in = new BufferedInputStream(new GZIPInputStream(packed, 1 << 16))) {
            long bytes = 0;
            for (Optional<RawRecord> next = RawRecord.read(in); next.isPresent(); next = RawRecord.read(in)) {
                bytes += next.get().payload().length + (next.get().kind() == RecordKind.FILES ? FILES_BYTES : 16);
                if (bytes > MOST_BYTES) {
                    return Optional.of(
                            say("Only the first {0} GB of this recording have been read.", MOST_BYTES >> 30));
                }
                if (!taker.test(next.get())) {
                    return Optional.empty();
                }
                count++;
            }
            if (count >= 2) {
                return Optional.empty();
            }
            why = say("It is cut short.");
        } catch (EOFException cut) {
            why = say("It is cut short.");
        } catch (ZipException damaged) {
            why = count == 0 ? say("These are not Deadwood's records.") : say("A record is damaged.");
        } catch (BadRecordException bad) {
            why = bad.reason();
        }
        if (count < 2) {
            throw refusal(
                    name,
                    say("This recording cannot be opened. {0}", why),
                    say("Choose a {0} file that a game has written, with this Deadwood or an earlier one.", SUFFIX));
        }
        return Optional.of(say("This recording ends at its last whole tick. {0}", why));
    }

    private static ProblemException refusal(String name, Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(Place.of(name), message, hint)));
    }
}
