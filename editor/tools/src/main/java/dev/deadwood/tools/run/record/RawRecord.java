package dev.deadwood.tools.run.record;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.debug.internal.RecordKind;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Stream;

/** A record that has been cut from a stream, and not yet read. */
@SuppressWarnings("ArrayRecordComponent") // Nothing writes to the bytes, or compares them.
public record RawRecord(RecordKind kind, byte[] payload) {
    /** The next in a stream; nothing at its end. It throws an {@link EOFException} if the stream ends within one. */
    public static Optional<RawRecord> read(InputStream in) throws IOException {
        int code = in.read();
        if (code < 0) {
            return Optional.empty();
        }
        RecordKind kind = Stream.of(RecordKind.values())
                .filter(each -> each.code == code)
                .findFirst()
                .orElseThrow(BadRecordException::damaged);
        int length = readLength(in);
        byte[] payload = in.readNBytes(length);
        if (payload.length < length) {
            throw new EOFException();
        }
        return Optional.of(new RawRecord(kind, payload));
    }

    /** What a record that is no tick holds. */
    public Json.Obj json() {
        try {
            if (JsonReader.parse(new String(payload, StandardCharsets.UTF_8)) instanceof Json.Obj object) {
                return object;
            }
        } catch (ProblemException unreadable) {
            throw new BadRecordException(
                    say("A record is damaged: {0}", unreadable.problems().get(0).message()));
        }
        throw BadRecordException.damaged();
    }

    private static int readLength(InputStream in) throws IOException {
        long length = 0;
        int next = 0x80;
        for (int shift = 0; next >= 0x80; shift += 7) {
            next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            length |= (long) (next & 0x7f) << shift;
            if (length > RecordKind.MOST_BYTES || shift > Integer.SIZE) {
                throw new BadRecordException(say("A record has more than {0} MB.", RecordKind.MOST_BYTES >> 20));
            }
        }
        return (int) length;
    }
}
