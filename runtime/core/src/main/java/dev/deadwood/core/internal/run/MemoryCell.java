package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Run;

/**
 * A piece of a node's run state: a whole word or one bit of an agent's memory.
 *
 * @param name unique within its node; snapshots carry the value over by it
 * @param lasting whether it matters while the node is not running, as a cooldown's timer does
 */
public record MemoryCell(String name, int word, long mask, boolean lasting) implements Cell {
    @Override
    public long get(Run run) {
        return words(run)[word];
    }

    @Override
    public void set(Run run, long value) {
        words(run)[word] = value;
    }

    @Override
    public boolean isOn(Run run) {
        return (words(run)[word] & mask) != 0;
    }

    @Override
    public void turn(Run run, boolean on) {
        write(words(run), on ? 1 : 0);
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

    private static long[] words(Run run) {
        return ((RunState) run).words();
    }
}
