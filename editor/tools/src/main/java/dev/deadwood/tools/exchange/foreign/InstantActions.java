package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.program.NodeKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the foreign actions that must finish at once. Other tools do not say which do. But a reactive node runs its earlier children
 * again in every tick, and gets to a later one only if they end in that tick. As tasks they would halt the later child each time.
 */
final class InstantActions {
    private final Map<String, ForeignType> types;
    private final Problems notes;
    private final Map<Call, Boolean> calls = new HashMap<>();

    private record Call(ForeignTree tree, boolean success) {}

    private InstantActions(Map<String, ForeignType> types, Problems notes) {
        this.types = types;
        this.notes = notes;
    }

    /** Changes the kind of those types from task to action. */
    static void declare(List<ForeignTree> trees, Map<String, ForeignType> types, Problems notes) {
        InstantActions search = new InstantActions(types, notes);
        for (ForeignTree tree : trees) {
            for (ForeignNode node : tree.nodes()) {
                if (node.counterpart != null && Counterpart.HALTING.equals(node.counterpart.difference())) {
                    boolean success = node.counterpart.type().family().flow() == ChildFlow.UNTIL_ONE_FAILS;
                    for (int i = 0; i < node.children.size() - 1; i++) {
                        search.endAtOnce(node.children.get(i), success);
                    }
                }
            }
        }
    }

    /** Follows the shortest path by which the node gives that result, and says whether there is one. */
    private boolean endAtOnce(ForeignNode node, boolean success) {
        if (!success && !node.guards.isEmpty()) {
            return true;
        }
        if (node.callee != null) {
            Call call = new Call(node.callee, success);
            if (!calls.containsKey(call)) {
                calls.put(call, node.callee.root != null && endAtOnce(node.callee.root, success));
            }
            return calls.getOrDefault(call, false);
        }
        if (node.counterpart == null) {
            return node.children.isEmpty() ? makeInstant(node) : inTurn(node, true, success);
        }
        NodeType type = node.counterpart.type();
        if (node.children.isEmpty()) {
            return type.equals(Check.TYPE) || type.equals(Check.FAIL) != success;
        }
        if (type.equals(ChangeStatus.INVERT)) {
            return endAtOnce(node.children.get(0), !success);
        }
        if (type.equals(ChangeStatus.FORCE_SUCCESS) || type.equals(ChangeStatus.FORCE_FAILURE)) {
            return type.equals(ChangeStatus.FORCE_SUCCESS) == success && endAtOnce(node.children.get(0), true);
        }
        if (type.family().flow() == ChildFlow.PICKS_ONE) {
            return node.children.stream().filter(child -> endAtOnce(child, success)).toList().size() > 0;
        }
        return inTurn(node, type.family().flow() != ChildFlow.UNTIL_ONE_SUCCEEDS, success);
    }

    /** {@code goesOnAfter} is the result after which the next child runs. */
    private boolean inTurn(ForeignNode node, boolean goesOnAfter, boolean success) {
        if (success == goesOnAfter) {
            return node.children.stream().allMatch(child -> endAtOnce(child, success));
        }
        return node.children.stream().anyMatch(child -> endAtOnce(child, success));
    }

    private boolean makeInstant(ForeignNode node) {
        ForeignType type = requireNonNull(types.get(node.type));
        if (type.kind == NodeKind.TASK) {
            type.kind = NodeKind.ACTION;
            node.warn(
                    notes,
                    say("`{0}` is declared as an action, which ends at once, since it runs again in every tick here.", node.type),
                    say("If it can take time, change its kind to task."));
        }
        return true;
    }
}
