package dev.deadwood.core.internal.format.value;

/**
 * A tree's value inside a {@link Message}. It reads as {@link Values#text}, and keeps the value so that a debugger can put a
 * creature's name in place of its id.
 */
public record ShownValue(Object value) {
    @Override
    public String toString() {
        return Values.text(value);
    }
}
