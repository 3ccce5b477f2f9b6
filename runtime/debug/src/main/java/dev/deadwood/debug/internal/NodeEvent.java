package dev.deadwood.debug.internal;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happens to a node in a tick. The debugger explains a run from these alone.
 *
 * @param entering whether the node was not running before. It is false for the kinds that do not say
 * @param status the result of a {@link Kind#RETURN}; else null
 * @param why the reason of a {@link Kind#REFUSE}, a {@link Kind#NOTE} or an {@link Kind#UNMET}; else null
 * @param arguments the values with which a leaf has been admitted
 */
public record NodeEvent(
        Kind kind,
        CompiledNode node,
        boolean entering,
        @Nullable Status status,
        @Nullable Message why,
        Map<String, ShownValue> arguments) {
    /** A record holds the index here, so the order is part of the format. */
    public enum Kind {
        /** It is about to be ticked. One RETURN follows, after all that happens below it. */
        VISIT,
        /** The debugger gives it its result. */
        FORCE,
        /** Its guards have let it run. */
        ADMIT,
        /** Its guards have not. */
        REFUSE,
        /** It, or its parent, gives a reason. */
        NOTE,
        /** All that it does is to test a condition, which is false. */
        UNMET,
        RETURN,
        /** It has been stopped before it finished. */
        HALT
    }

    public static NodeEvent of(Kind kind, CompiledNode node) {
        return new NodeEvent(kind, node, false, null, null, Map.of());
    }

    /** Those of start, success, failure and halt at which it would stop a breakpoint. A node has started if it is entered and does not fail at once. */
    public List<String> occasions() {
        if (status == null) {
            return kind == Kind.HALT ? List.of("halt") : List.of();
        }
        return switch (status) {
            case FAILURE -> List.of("failure");
            case SUCCESS -> entering ? List.of("start", "success") : List.of("success");
            case RUNNING -> entering ? List.of("start") : List.of();
        };
    }
}
