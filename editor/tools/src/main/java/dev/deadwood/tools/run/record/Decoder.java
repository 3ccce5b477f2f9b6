package dev.deadwood.tools.run.record;

import dev.deadwood.core.value.Entity;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads the parts of a record. It throws a {@link BadRecordException} for what is not there, and never trusts a count. */
final class Decoder {
    /** The most things that its counts may add up to. Each takes far more memory than the byte that can stand for it. */
    private static final int MOST_ITEMS = 2_000_000;

    private final ByteBuffer bytes;
    private final List<String> texts;
    private int itemsLeft = MOST_ITEMS;

    /** {@code texts} are those of the record's segment. */
    Decoder(ByteBuffer bytes, List<String> texts) {
        this.bytes = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        this.texts = texts;
    }

    /** One that reads on from here by itself. */
    Decoder copy() {
        return new Decoder(bytes, texts);
    }

    /** One for the part that follows, which has its length first. This one goes past it. */
    Decoder part() {
        int length = readLength();
        Decoder part = new Decoder(bytes.slice(bytes.position(), length), texts);
        bytes.position(bytes.position() + length);
        return part;
    }

    /** The bytes that it has not yet read. */
    ByteBuffer rest() {
        return bytes.slice();
    }

    int readByte() {
        return needing(1).get() & 0xff;
    }

    long readWhole() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = readByte();
            value |= (long) (next & 0x7f) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw BadRecordException.damaged();
    }

    int readBelow(int limit) {
        long value = readWhole();
        if (value < 0 || value >= limit) {
            throw BadRecordException.damaged();
        }
        return (int) value;
    }

    /** How many things follow, of which each takes at least a byte. */
    int readCount() {
        return readCount(MOST_ITEMS);
    }

    <T> List<T> readList(Supplier<T> item) {
        return readList(MOST_ITEMS, item);
    }

    <T> List<T> readList(int most, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = readCount(most); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    long readId() {
        long id = readWhole() - 1;
        if (id < Entity.NONE_ID) {
            throw BadRecordException.damaged();
        }
        return id;
    }

    double readFloat() {
        return needing(Float.BYTES).getFloat();
    }

    double readDouble() {
        return needing(Double.BYTES).getDouble();
    }

    String readString() {
        byte[] text = new byte[readLength()];
        bytes.get(text);
        return new String(text, StandardCharsets.UTF_8);
    }

    String readText() {
        return texts.get(readBelow(texts.size()));
    }

    <E> E oneOf(List<E> all, int index) {
        if (index >= all.size()) {
            throw BadRecordException.damaged();
        }
        return all.get(index);
    }

    /** The start of a text that is too long to be kept for every agent or event. */
    static String shortened(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "…";
    }

    private int readCount(int most) {
        int count = readLength();
        if (count > Math.min(most, itemsLeft)) {
            throw BadRecordException.damaged();
        }
        itemsLeft -= count;
        return count;
    }

    private int readLength() {
        int length = readBelow(Integer.MAX_VALUE);
        needing(length);
        return length;
    }

    private ByteBuffer needing(int count) {
        if (bytes.remaining() < count) {
            throw BadRecordException.damaged();
        }
        return bytes;
    }
}
