package dev.deadwood.debug.internal;

/**
 * A record as it is sent or stored.
 *
 * @param startsSegment whether it is a tick that can be read without those before it
 * @param now a tick's time in microseconds
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing writes to the bytes, or compares them.
public record EncodedRecord(RecordKind kind, byte[] bytes, boolean startsSegment, long now) {
    static EncodedRecord of(RecordKind kind, String json) {
        Encoder out = new Encoder();
        out.writeByte(kind.code);
        out.writeString(json);
        return new EncodedRecord(kind, out.toBytes(), false, 0);
    }
}
