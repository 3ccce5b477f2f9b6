package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Delivery;
import org.jspecify.annotations.Nullable;

/**
 * Something that a game or a tree can tell an agent.
 *
 * @param value the type of what it carries, if it carries anything
 */
public record EventType(String name, @Nullable Type value, String help, Delivery delivery) {
    public EventType(String name, @Nullable Type value, String help) {
        this(name, value, help, Delivery.ALL);
    }
}
