package dev.deadwood.core.internal.format.problem;

import dev.deadwood.core.problem.Message;
import java.util.stream.Stream;

/**
 * A name, among the values of a {@link Message}, that nothing was found for. If a file that cannot be read may declare the name,
 * that file's error is reported in place of the message.
 */
public record UnknownName(String name) {
    /** Those in a message, and in the messages within it. */
    public static Stream<UnknownName> in(Message message) {
        return message.values().stream().flatMap(value -> {
            if (value instanceof Message inner) {
                return in(inner);
            }
            return value instanceof UnknownName unknown ? Stream.of(unknown) : Stream.empty();
        });
    }

    @Override
    public String toString() {
        return name;
    }
}
