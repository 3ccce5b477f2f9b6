package dev.deadwood.core.internal.creatures.system;

/**
 * A crowd's time goes to waiting for memory, and Java has no instruction that fetches it ahead. So a pass first reads a field from each object of the
 * next few creatures in a short loop, in which the processor waits for all at once.
 */
final class Prefetch {
    /** How many creatures are fetched at a time. */
    static final int BATCH = 32;

    /** Written only so that the JVM does not drop the reads. */
    static long kept;

    private Prefetch() {}

    /** Takes the sum of what was read. It hardly ever writes, which threads would contend for. */
    static void keep(long sum) {
        if (sum == Long.MIN_VALUE) {
            kept++;
        }
    }
}
