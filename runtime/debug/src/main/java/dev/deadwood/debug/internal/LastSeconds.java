package dev.deadwood.debug.internal;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.program.Time;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the records of the last so many seconds in memory, in whole segments. */
public final class LastSeconds implements RecordSink {
    private static final long MOST_BYTES = 128 << 20;

    private final long micros;
    private final Deque<Segment> segments = new ArrayDeque<>();
    private @Nullable EncodedRecord hello;
    private @Nullable EncodedRecord files;
    private long bytes;

    /** {@code files} are those that its ticks ran. */
    private record Segment(EncodedRecord files, List<EncodedRecord> ticks) {}

    public LastSeconds(double seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("The seconds to keep must be more than 0, not " + seconds);
        }
        micros = Time.micros(seconds);
    }

    @Override
    public synchronized void accept(EncodedRecord record) {
        switch (record.kind()) {
            case HELLO -> hello = record;
            case FILES -> files = record;
            case TICK -> add(record);
            case STATE, REFUSAL -> {}
        }
    }

    @Override
    public void close() {}

    /** The bytes of a recording. */
    @SuppressWarnings("ReferenceEquality")
    public byte[] toFile() throws IOException {
        List<EncodedRecord> records = new ArrayList<>();
        synchronized (this) {
            EncodedRecord current = segments.isEmpty()
                    ? requireNonNull(files)
                    : segments.getFirst().files();
            Collections.addAll(records, requireNonNull(hello), current);
            for (Segment segment : segments) {
                if (segment.files() != current) {
                    current = segment.files();
                    records.add(current);
                }
                records.addAll(segment.ticks());
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = RecordingFile.compressing(file)) {
            for (EncodedRecord record : records) {
                out.write(record.bytes());
            }
        }
        return file.toByteArray();
    }

    private void add(EncodedRecord tick) {
        if (tick.startsSegment()) {
            segments.add(new Segment(requireNonNull(files), new ArrayList<>()));
        }
        segments.getLast().ticks().add(tick);
        bytes += tick.bytes().length;
        while (segments.size() > 1 && (bytes > MOST_BYTES || isOlder(segments.getFirst(), tick.now()))) {
            segments.removeFirst().ticks().forEach(old -> bytes -= old.bytes().length);
        }
    }

    /** Time goes back when the game loads a save, so it is the distance that counts. */
    private boolean isOlder(Segment segment, long now) {
        return Math.abs(now - segment.ticks().get(segment.ticks().size() - 1).now()) > micros;
    }
}
