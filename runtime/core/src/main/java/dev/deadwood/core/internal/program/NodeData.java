package dev.deadwood.core.internal.program;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.engine.NodeInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One node of a program. An engine tests its guards, keeps its running flag, halts it and catches its faults. All that is
 * particular to its type is in {@code tick} and {@code halt}.
 *
 * @param flag the flag that is on while it runs. No other node has it, so it is also the node's number. Siblings' flags are adjacent
 * @param hooks the nodes below it that are not children, such as a state's onEnter
 * @param entryGuard {@code when} and {@code while} together
 * @param halt runs once if the node is stopped before it finishes, after its children have been
 * @param cells the memory that its ops use
 * @param reasons ops that say why its conditions are false, by the field that holds each, such as {@code transitions/0/when}. Only
 *     a watcher needs them, so they are compiled when they are asked for
 * @param source null in a program that comes from a bundle
 */
public record NodeData(
        NodeInfo info,
        String label,
        int flag,
        List<NodeData> children,
        List<NodeData> hooks,
        Op entryGuard,
        Op whileGuard,
        Op tick,
        Op halt,
        List<CellData> cells,
        Signature signature,
        Supplier<Map<String, Op>> reasons,
        @Nullable NodeSource source) {
    /** The name of the reason why a node that only tests a condition has not succeeded. */
    public static final String UNMET = "unmet";

    /**
     * A piece of a node's run state: a flag, or a word that holds a whole number.
     *
     * @param name unique within its node; snapshots carry the value over by it
     * @param lasting whether it matters while the node is not running, as a cooldown's timer does
     */
    public record CellData(String name, boolean isFlag, int index, boolean lasting) {}

    /** Who supplies what a node does. */
    public enum Origin {
        /** Its ops are all of it. */
        PROGRAM,
        /** Its ops call code that each engine has. */
        ENGINE,
        /** Its ops call code that the game binds. */
        GAME
    }

    /**
     * What code for a node is given. Every node has this, since a game may replace a built-in one.
     *
     * @param outputs every declared output, with the key that it names, if any
     * @param argumentTexts how computed arguments and points are written. A cell that is named after one does not outlive its edit
     * @param cellGroup tasks of one group cannot run together, so their code reuses the same cells
     */
    public record Signature(
            Origin origin,
            NodeKind kind,
            Map<String, Op> arguments,
            Map<String, Optional<Slot>> outputs,
            Map<String, String> argumentTexts,
            int cellGroup) {}

    /** Its children, then its hooks. */
    public List<NodeData> below() {
        return hooks.isEmpty()
                ? children
                : Stream.concat(children.stream(), hooks.stream()).collect(toList());
    }

    /** The ops from which generated code finds others: the entry guard, the while guard, the tick, and then the arguments. */
    public List<Op> topOps() {
        return Stream.concat(Stream.of(entryGuard, whileGuard, tick), signature.arguments().values().stream())
                .collect(toList());
    }

    /** Visits it and all below it, parents first. */
    public void forEachNode(Consumer<NodeData> visitor) {
        visitor.accept(this);
        below().forEach(node -> node.forEachNode(visitor));
    }
}
