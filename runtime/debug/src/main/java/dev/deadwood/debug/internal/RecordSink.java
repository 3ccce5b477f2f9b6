package dev.deadwood.debug.internal;

/** Where records go. It is given them on the thread that ticks, which it must not hold up. */
public interface RecordSink {
    void accept(EncodedRecord record);

    /** Called after the last record. */
    void close();
}
