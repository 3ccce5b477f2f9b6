package dev.deadwood.tools.exchange.foreign;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of another tool that is one of ours.
 *
 * @param name what the other tool calls it
 * @param type what we do
 * @param difference how the two differ, if they do
 */
public record Counterpart(
        String name,
        NodeType type,
        List<Quantity> quantities,
        @Nullable Message difference) {
    /** A number that both take, and how each spells it. */
    public record Quantity(String port, String argument, Unit unit) {}

    /** What a quantity counts. */
    public enum Unit {
        MILLISECONDS,
        COUNT,
        /** A count for which -1 means what leaving it out does here. */
        OPEN_COUNT
    }

    public static Counterpart of(String name, NodeType type) {
        return new Counterpart(name, type, List.of(), null);
    }

    public Counterpart taking(String port, String argument, Unit unit) {
        return new Counterpart(
                name,
                type,
                Stream.concat(quantities.stream(), Stream.of(new Quantity(port, argument, unit)))
                        .toList(),
                difference);
    }

    public Counterpart differing(Message how) {
        return new Counterpart(name, type, quantities, how);
    }

    public Optional<Quantity> quantity(String port) {
        return quantities.stream().filter(each -> each.port().equals(port)).findFirst();
    }

    /** Tells counterparts of one name apart. */
    public String signature() {
        return Stream.concat(Stream.of(name), quantities.stream().map(Quantity::port))
                .collect(Collectors.joining(" "));
    }
}
