package dev.deadwood.debug.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes the parts of a record to a growing array. */
final class Encoder {
    private ByteBuffer buffer = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    int size() {
        return buffer.position();
    }

    void clear() {
        buffer.clear();
    }

    byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), size());
    }

    void writeByte(int value) {
        room(1).put((byte) value);
    }

    /** Seven bits a byte, from the lowest up. The top bit says that more follow. */
    void writeWhole(long value) {
        ByteBuffer out = room(10);
        long left = value;
        while ((left & ~0x7fL) != 0) {
            out.put((byte) (left | 0x80));
            left >>>= 7;
        }
        out.put((byte) left);
    }

    /** None is written as 0. */
    void writeId(long id) {
        writeWhole(id + 1);
    }

    void writeFloat(double value) {
        room(Float.BYTES).putFloat((float) value);
    }

    void writeDouble(double value) {
        room(Double.BYTES).putDouble(value);
    }

    void writeString(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        writeWhole(bytes.length);
        room(bytes.length).put(bytes);
    }

    void writeAll(Encoder other) {
        room(other.size()).put(other.buffer.array(), 0, other.size());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            int size = size();
            buffer = ByteBuffer.wrap(Arrays.copyOf(buffer.array(), 2 * (size + bytes)))
                    .order(ByteOrder.LITTLE_ENDIAN);
            buffer.position(size);
        }
        return buffer;
    }
}
