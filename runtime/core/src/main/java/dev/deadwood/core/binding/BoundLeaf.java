package dev.deadwood.core.binding;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Arguments;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Dice;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A game's condition or action. */
final class BoundLeaf<G> extends Node {
    private final Predicate<Call<G>> code;
    private final Arguments arguments;
    private final boolean takesOver;

    BoundLeaf(NodeSite site, NodeType type, Predicate<Call<G>> code) {
        super(site);
        this.code = code;
        arguments = arguments(site, type, List.of());
        takesOver = type.kind() == Kind.ACTION && type.takesOver();
    }

    static Arguments arguments(NodeSite site, NodeType type, List<Cell> slots) {
        Map<String, Optional<Slot>> outputs = type.arguments().stream()
                .filter(field -> field.shape() instanceof Shape.Output)
                .collect(Collectors.toMap(
                        Field::name, field -> Optional.ofNullable(site.outputs().get(field.name()))));
        return new Arguments(type.name(), Dice.number(site.wiring().info().path()), site.arguments(), outputs, slots);
    }

    @Override
    protected Status update(Run run, boolean entering) {
        if (takesOver) {
            run.takeOver();
        }
        return Status.of(code.test(run.call(arguments)));
    }
}
