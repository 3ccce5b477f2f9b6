package dev.deadwood.core.internal.compile.binding;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.RandomHash;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.run.Arguments;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A game's condition or action. */
final class BoundLeaf<G> extends CompiledNode {
    private final Predicate<Call<G>> code;
    private final Arguments arguments;
    private final boolean preempts;

    BoundLeaf(CompilerSite site, NodeType type, Predicate<Call<G>> code) {
        super(site);
        this.code = code;
        arguments = arguments(site, type, List.of());
        preempts = type.kind() == NodeKind.ACTION && type.preempts();
    }

    static Arguments arguments(CompilerSite site, NodeType type, List<MemoryCell> slots) {
        Map<String, Optional<Slot>> outputs = type.arguments().stream()
                .filter(field -> field.shape() instanceof Shape.Output)
                .collect(Collectors.toMap(
                        Field::name, field -> Optional.ofNullable(site.outputs().get(field.name()))));
        return new Arguments(
                type.name(), RandomHash.number(site.parts().info().path()), site.arguments(), outputs, slots);
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        if (preempts) {
            run.haltPreempted();
        }
        return Status.of(code.test(run.call(arguments)));
    }
}
