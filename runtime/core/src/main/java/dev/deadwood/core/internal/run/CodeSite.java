package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Slot;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One node as it is presented to the constructor of its {@link NodeCode}: its arguments, its children and its memory. */
public final class CodeSite implements Services {
    private final CompiledNode node;
    private final NodeData.Signature signature;
    private final Map<String, Expression> arguments = new LinkedHashMap<>();
    /** Null if the node has been linked before, and so has its cells. */
    private final @Nullable CellAllocator cells;

    private final ExpressionLinker linker;
    private final Services services;
    private int cellsGiven;

    /** For a node that has been linked before. */
    CodeSite(CompiledNode node, ExpressionLinker linker, NumberArgument[] generated) {
        this(node, linker, (CellAllocator) null);
        List<String> names = List.copyOf(arguments.keySet());
        for (NumberArgument code : generated) {
            String name = names.get(code.index);
            arguments.put(name, new Expression(argument(name).op(), code));
        }
    }

    CodeSite(CompiledNode node, ExpressionLinker linker, @Nullable CellAllocator cells) {
        this.node = node;
        this.cells = cells;
        this.linker = linker;
        services = linker.code;
        signature = node.data().signature();
        signature.arguments().forEach((name, op) -> arguments.put(name, linker.expression(op)));
    }

    public CompiledNode node() {
        return node;
    }

    /** The arguments that are given or have a default, of their declared types and held within their ranges. */
    public Map<String, Expression> arguments() {
        return Collections.unmodifiableMap(arguments);
    }

    public Expression argument(String name) {
        return requireNonNull(arguments.get(name), name);
    }

    /** Gives a part of an argument its code. */
    public Expression link(Op op) {
        return linker.expression(op);
    }

    public Evaluator.Num number(String name) {
        return argument(name).number();
    }

    /** A number argument, or {@code otherwise} if it is left out. */
    public Evaluator.Num number(String name, double otherwise) {
        return arguments
                .getOrDefault(name, Expression.constant(Type.NUMBER, otherwise))
                .number();
    }

    /** An argument that is declared as fixed. */
    public Object constant(String name) {
        return requireNonNull(argument(name).constant(), name);
    }

    /** How a computed argument or a point is written. A cell named after it does not outlive its edit. */
    public String source(String name) {
        return signature.argumentTexts().getOrDefault(name, "");
    }

    /** Every declared output, with the key that it names, if any. */
    public Map<String, Optional<Slot>> outputs() {
        return signature.outputs();
    }

    /** The key that an output names; null if it is left out. */
    public @Nullable Slot optionalOutput(String name) {
        return outputs().getOrDefault(name, Optional.empty()).orElse(null);
    }

    public Slot output(String name) {
        return requireNonNull(optionalOutput(name), name);
    }

    /** A word of run state. It holds leftovers until the node writes it. */
    public MemoryCell word(String name) {
        boolean isTask = signature.kind() == NodeKind.TASK;
        return own(name, free -> isTask ? free.shared(signature.cellGroup(), cellsGiven) : free.next(), false, false);
    }

    /** A word that starts at 0 and outlives the node's runs. */
    public MemoryCell lastingWord(String name) {
        return own(name, CellAllocator::next, false, true);
    }

    /** A bit of run state. */
    public MemoryCell flag(String name) {
        return own(name, CellAllocator::next, true, false);
    }

    /** A timer as long as an argument says. */
    public NodeTimer timer(String seconds) {
        return new NodeTimer(argument(seconds), source(seconds), this::word);
    }

    @Override
    public <T> Optional<T> optionalService(Class<T> type) {
        return services.optionalService(type);
    }

    @Override
    public GameValues values() {
        return services.values();
    }

    private MemoryCell own(String name, ToIntFunction<CellAllocator> index, boolean isFlag, boolean lasting) {
        if (cells != null) {
            node.codeCells.add(new MemoryCell(name, index.applyAsInt(cells), isFlag, lasting));
        }
        return node.codeCells.get(cellsGiven++);
    }
}
