package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts that every compiled node has, whatever its type.
 *
 * @param running the bit that is on while the node runs
 * @param childBits the running bits of the children, in order
 * @param entryGuard {@code when} and {@code while} together
 * @param takesTime whether the node can return {@link Status#RUNNING}
 */
public record NodeParts(
        NodeInfo info,
        MemoryCell running,
        List<CompiledNode> children,
        BitRange childBits,
        Evaluator.@Nullable Bool entryGuard,
        Evaluator.@Nullable Bool whileGuard,
        boolean takesTime,
        NodeDebugInfo debugInfo) {}
