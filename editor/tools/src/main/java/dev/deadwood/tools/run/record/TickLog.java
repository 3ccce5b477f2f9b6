package dev.deadwood.tools.run.record;

import static java.util.Objects.requireNonNull;

import dev.deadwood.debug.internal.RecordKind;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ticks that a game has sent, kept packed in their segments. When they outgrow their budget, the oldest are dropped. */
public final class TickLog {
    private static final int MOST_IN_SEGMENT = 64;
    private static final int MOST_SEGMENT_BYTES = 2 * RecordKind.MOST_BYTES;

    /** The estimated bytes of a compiled version of the files, and of a text beside its characters. */
    private static final int FILES_BYTES = 2 << 20;

    private static final int TEXT_BYTES = 48;

    private final long budget;
    private final boolean hasCreatures;
    private final GameIds ids;
    private final Deque<Segment> segments = new ArrayDeque<>();
    private final Lz4Compressor compressor = new Lz4Compressor();
    private long bytes;
    private long count;
    private int head;
    private int gamesTicks = -1;
    private boolean isNarrowed;

    /** Records that can be read only in order, from the first. */
    private static final class Segment {
        final GameFiles files;
        final long firstSerial;
        final List<String> texts = new ArrayList<>();
        final List<Integer> ticks = new ArrayList<>();
        final List<Integer> ends = new ArrayList<>();

        /** The records, without their texts. One of the two is null. */
        @Nullable
        ByteArrayOutputStream open = new ByteArrayOutputStream();

        byte @Nullable [] packed;
        long cost;

        Segment(GameFiles files, long firstSerial) {
            this.files = files;
            this.firstSerial = firstSerial;
        }

        int size() {
            return ends.isEmpty() ? 0 : ends.get(ends.size() - 1);
        }

        ByteBuffer unpacked() {
            if (packed == null) {
                return ByteBuffer.wrap(requireNonNull(open).toByteArray());
            }
            byte[] all = new byte[size()];
            new Lz4Decompressor().decompress(packed, 0, packed.length, all, 0, all.length);
            return ByteBuffer.wrap(all);
        }
    }

    /** The segment that was read last, which playing reads again in each frame. */
    private record Unpacked(Segment segment, ByteBuffer bytes) {}

    private @Nullable Unpacked unpacked;

    public TickLog(long budget, boolean hasCreatures, GameIds ids) {
        this.budget = budget;
        this.hasCreatures = hasCreatures;
        this.ids = ids;
    }

    /** Reads a tick, shows it to {@code check}, and keeps it unless that throws. {@code files} are the latest that the game has sent. */
    public TickRecord add(RawRecord raw, GameFiles files, Consumer<TickRecord> check) {
        Decoder start = new Decoder(ByteBuffer.wrap(raw.payload()), List.of());
        Segment segment = start.readByte() != 0 ? new Segment(files, count) : segments.peekLast();
        if (segment == null
                || segment.ticks.size() == MOST_IN_SEGMENT
                || segment.size() + segment.cost > MOST_SEGMENT_BYTES) {
            throw BadRecordException.damaged();
        }
        List<String> texts = start.readList(start::readString);
        segment.texts.addAll(texts);
        int ticks = start.readBelow(Integer.MAX_VALUE);
        long tick = gamesTicks < 0 ? ticks : head + (ticks >= gamesTicks ? (long) ticks - gamesTicks : 1);
        if (tick >= Integer.MAX_VALUE) {
            throw BadRecordException.damaged();
        }
        ByteBuffer body = start.rest();
        TickRecord record =
                TickRecord.read(new Decoder(body, segment.texts), (int) tick, segment.files, hasCreatures, ids);
        check.accept(record);
        gamesTicks = ticks;
        head = record.tick();
        keep(segment, body, texts);
        return record;
    }

    /** The earliest tick that it has. */
    public int first() {
        return segments.isEmpty() ? 0 : segments.getFirst().ticks.get(0);
    }

    public int head() {
        return head;
    }

    /** How many records it has been given. The next has this serial number. */
    public long count() {
        return count;
    }

    /** Whether any have been dropped. */
    public boolean isNarrowed() {
        return isNarrowed;
    }

    /** The serial number from which to read, so as to see all from {@code wanted} to {@code tick} if that is at most so many bytes. */
    public long startOf(int wanted, int tick, long mostBytes) {
        long serial = count;
        long size = 0;
        for (Iterator<Segment> back = segments.descendingIterator(); back.hasNext(); ) {
            Segment segment = back.next();
            serial = segment.firstSerial;
            int from = segment.ticks.get(0);
            size += from <= tick ? segment.size() : 0;
            // Several segments can start at one tick, and only the first of them has what happened in it.
            if (from < wanted || (from < tick && size > mostBytes)) {
                break;
            }
        }
        return serial;
    }

    /** Reads the records from a serial number up to a tick, and returns the serial number of the next. */
    public long read(long serial, int tick, Consumer<TickRecord> reader) {
        long next = serial;
        for (Segment segment : segments) {
            next = Math.max(next, segment.firstSerial);
            for (int i = (int) Math.min(next - segment.firstSerial, MOST_IN_SEGMENT); i < segment.ticks.size(); i++) {
                if (segment.ticks.get(i) > tick) {
                    return next;
                }
                int from = i == 0 ? 0 : segment.ends.get(i - 1);
                Decoder in = new Decoder(bytesOf(segment).slice(from, segment.ends.get(i) - from), segment.texts);
                reader.accept(TickRecord.read(in, segment.ticks.get(i), segment.files, hasCreatures, ids));
                next++;
            }
        }
        return next;
    }

    private ByteBuffer bytesOf(Segment segment) {
        if (unpacked == null
                || unpacked.segment() != segment
                || unpacked.bytes().limit() != segment.size()) {
            unpacked = new Unpacked(segment, segment.unpacked());
        }
        return unpacked.bytes();
    }

    private void keep(Segment segment, ByteBuffer body, List<String> texts) {
        Segment last = segments.peekLast();
        if (segment != last) {
            Optional.ofNullable(last).ifPresent(this::pack);
            segments.add(segment);
            charge(segment, last != null && last.files == segment.files ? TEXT_BYTES * 8 : FILES_BYTES);
        }
        requireNonNull(segment.open).write(body.array(), body.arrayOffset() + body.position(), body.remaining());
        segment.ticks.add(head);
        segment.ends.add(segment.open.size());
        charge(
                segment,
                TEXT_BYTES
                        + texts.stream()
                                .mapToLong(text -> TEXT_BYTES + text.length())
                                .sum());
        count++;
        while (bytes > budget && segments.size() > 1) {
            bytes -= segments.removeFirst().cost;
            isNarrowed = true;
        }
    }

    private void pack(Segment segment) {
        byte[] all = requireNonNull(segment.open).toByteArray();
        byte[] room = new byte[compressor.maxCompressedLength(all.length)];
        segment.packed = Arrays.copyOf(room, compressor.compress(all, 0, all.length, room, 0, room.length));
        segment.open = null;
        charge(segment, segment.packed.length);
    }

    private void charge(Segment segment, long more) {
        segment.cost += more;
        bytes += more;
    }
}
