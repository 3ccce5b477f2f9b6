package dev.deadwood.core.engine;

/**
 * A piece of a node's run state: a whole word or one bit of an agent's memory.
 *
 * @param name unique within its node; snapshots carry the value over by it
 * @param lasting whether it matters while the node is not running, as a cooldown's timer does
 */
public record Cell(String name, int word, long mask, boolean lasting) {
    public long get(Run run) {
        return run.words()[word];
    }

    public void set(Run run, long value) {
        run.words()[word] = value;
    }

    /** Reads a bit. */
    public boolean isOn(Run run) {
        return (run.words()[word] & mask) != 0;
    }

    /** Writes a bit. */
    public void turn(Run run, boolean on) {
        write(run.words(), on ? 1 : 0);
    }

    boolean isBit() {
        return mask != -1;
    }

    long read(long[] words) {
        return (words[word] & mask) >>> Long.numberOfTrailingZeros(mask);
    }

    void write(long[] words, long value) {
        words[word] = (words[word] & ~mask) | ((value << Long.numberOfTrailingZeros(mask)) & mask);
    }
}
