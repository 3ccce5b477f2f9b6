package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.Inbox;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.MemoryLayout;
import dev.deadwood.core.internal.run.NodeParts;
import dev.deadwood.core.internal.run.SharedSlots;
import java.util.Map;
import java.util.Optional;

/** The {@link CompilerSite} of one node in a tree file: its compiled arguments, its children and its memory. */
record TreeNodeSite(
        NodeParts parts,
        Cursor at,

        NodeArguments given,
        Map<String, CompiledNode> hooks,
        NodeScope scope,
        MemoryLayout layout,
        Optional<SharedSlots> slots)
        implements CompilerSite {
    @Override
    public Map<String, Expression> arguments() {
        return given.inputs();
    }

    @Override
    public Map<String, Slot> outputs() {
        return given.outputs();
    }

    @Override
    public Optional<CompiledNode> hook(String name) {
        return Optional.ofNullable(hooks.get(name));
    }

    @Override
    public Optional<Expression> compile(Cursor field, Shape shape, String randomName) {
        return scope.compile(field, shape, randomName);
    }

    @Override
    public MemoryCell word(String name) {
        return slots.map(shared -> layout.word(parts.info(), name, shared))
                .orElseGet(() -> layout.word(parts.info(), name, false));
    }

    @Override
    public MemoryCell lastingWord(String name) {
        return layout.word(parts.info(), name, true);
    }

    @Override
    public MemoryCell flag(String name) {
        return layout.flag(parts.info(), name);
    }

    @Override
    public Inbox inbox(String event) {
        return scope.inbox(event);
    }

    @Override
    public <T> T service(Class<T> type) {
        return scope.service(type);
    }

    @Override
    public void checkName(Shape.Text sort, String name, Cursor field) {
        scope.library().check(sort, name, field);
    }
}
