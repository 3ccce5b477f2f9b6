package dev.deadwood.core.internal.run;

/** A run of neighbouring bits in an agent's memory. More than a word's worth start at a word's first bit. */
public record BitRange(int word, int shift, int count) {
    public MemoryCell cell(int index, String name) {
        int bit = shift + index;
        return new MemoryCell(name, word + bit / Long.SIZE, 1L << (bit % Long.SIZE), false);
    }
}
