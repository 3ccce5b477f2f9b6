package dev.deadwood.core.internal.program;

import dev.deadwood.core.internal.format.value.Type;

/**
 * Where a value lives in an agent's memory.
 *
 * @param name a key's path, or the name of a node's cell
 * @param index among the words or, for text and lists, among the references
 */
public record Slot(String name, Type type, int index) {
    /** How many words a value of the type takes. None means that it is held by reference. */
    public static int words(Type type) {
        if (type == Type.POINT) {
            return 3;
        }
        return type == Type.BOOL || type == Type.NUMBER || type == Type.ENTITY ? 1 : 0;
    }
}
