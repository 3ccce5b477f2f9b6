package dev.deadwood.core.engine;

/** A run of neighbouring bits in an agent's memory. More than a word's worth start at a word's first bit. */
public record Bits(int word, int shift, int count) {
    public Cell cell(int index, String name) {
        int bit = shift + index;
        return new Cell(name, word + bit / Long.SIZE, 1L << (bit % Long.SIZE), false);
    }
}
