package dev.deadwood.core.internal.program;

/** How many flags, words and references an agent needs. */
public record MemorySize(int flags, int words, int references) {
    public static final MemorySize NONE = new MemorySize(0, 0, 0);
}
