package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Code;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every compiled node is made of, whatever its type.
 *
 * @param running the bit that is on while the node runs
 * @param childBits the running bits of the children, in order
 * @param entryGuard {@code when} and {@code while} together
 * @param takesTime whether the node can return {@link Status#RUNNING}
 */
public record Wiring(
        NodeInfo info,
        Cell running,
        List<Node> children,
        Bits childBits,
        Code.@Nullable Bool entryGuard,
        Code.@Nullable Bool whileGuard,
        boolean takesTime,
        Lens lens) {}
