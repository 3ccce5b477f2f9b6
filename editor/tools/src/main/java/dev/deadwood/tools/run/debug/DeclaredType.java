package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.compile.node.StateMachine;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.json.Json;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds what Deadwood declares of a compiled node, which itself keeps only the name of its type. */
final class DeclaredType {
    private DeclaredType() {}

    /** Nothing for a game's node. */
    static Optional<NodeType> of(CompiledNode node) {
        return node.debugInfo().isBuiltIn()
                ? Vocabularies.BUILT_IN.node(node.info().type())
                : Optional.empty();
    }

    static Optional<String> argumentWith(CompiledNode node, ArgumentRole role) {
        return of(node).flatMap(type -> type.argumentWith(role));
    }

    static boolean isSubtree(CompiledNode node) {
        // A game's node is one too, while a tree stands in for it.
        return node.data().signature().kind() == NodeKind.SUBTREE;
    }

    static boolean isService(CompiledNode node) {
        return has(node, type -> type.family().flow() == ChildFlow.SERVICE);
    }

    static boolean isState(CompiledNode node) {
        return has(node, State.TYPE::equals);
    }

    static boolean isMachine(CompiledNode node) {
        return has(node, StateMachine.TYPE::equals);
    }

    /** Whether it is a sequence that runs its children in the order of the file. */
    static boolean goesOnAfterSuccess(CompiledNode node) {
        return has(node, type -> type.family().flow() == ChildFlow.UNTIL_ONE_FAILS && !type.has(NodeTrait.UNORDERED));
    }

    static boolean isQuery(CompiledNode node) {
        return has(node, type -> type.has(NodeTrait.QUERY));
    }

    /** Whether it can end only by failing, whatever its children do. */
    static boolean onlyFails(CompiledNode node) {
        TreeNode written = new TreeNode(
                Json.Obj.EMPTY.with("args", node.debugInfo().source().writtenArguments()));
        return has(node, type -> type.outcomesWithAnyChildren(written).equals(Outcomes.ONLY_FAILURE));
    }

    private static boolean has(CompiledNode node, Predicate<NodeType> test) {
        return of(node).filter(test).isPresent();
    }
}
