package dev.deadwood.debug.internal;

import java.io.ByteArrayOutputStream;

/** The records that wait for another thread. If too many do, ticks are dropped until there is room and a segment starts. */
final class Outbox {
    static final int MOST_BYTES = 8 << 20;

    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
    private boolean isDropping;

    synchronized void add(EncodedRecord record) {
        if (record.kind() == RecordKind.TICK) {
            isDropping = waiting.size() > MOST_BYTES || (isDropping && !record.startsSegment());
            if (isDropping) {
                return;
            }
        }
        waiting.write(record.bytes(), 0, record.bytes().length);
    }

    synchronized int size() {
        return waiting.size();
    }

    /** All that wait, one after another. */
    synchronized byte[] take() {
        byte[] all = waiting.toByteArray();
        waiting.reset();
        return all;
    }
}
