package dev.deadwood.tools.analysis.check;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.json.Json;
import java.util.IdentityHashMap;
import java.util.List;

/** What a branch can possibly do. Where it is not certain, the answer is that it can. */
record PossibleResults(boolean succeeds, boolean fails, boolean takesTime) {
    private static final PossibleResults ANYTHING = new PossibleResults(true, true, false);

    /** Computes the possible results, once for each node. */
    static final class Analysis {
        private final Library library;
        private final IdentityHashMap<Json.Obj, PossibleResults> known = new IdentityHashMap<>();
        private int depth;

        Analysis(Library library) {
            this.library = library;
        }

        PossibleResults of(TreeNode node) {
            PossibleResults outcomes = known.get(node.json());
            if (outcomes == null && depth < TreeCompiler.MAX_DEPTH) {
                // Entered first, so that a recursive subtree ends here.
                known.put(node.json(), ANYTHING);
                depth++;
                PossibleResults bare = unguarded(node);
                depth--;
                outcomes = new PossibleResults(bare.succeeds, bare.fails || isGuarded(node), bare.takesTime);
                known.put(node.json(), outcomes);
            }
            return outcomes == null ? ANYTHING : outcomes;
        }

        /** The node's type, if it is one of Deadwood's own; else the empty text. */
        String builtInType(TreeNode node) {
            NodeType type = library.vocabulary().nodes().get(node.type());
            return type != null && type.isBuiltIn() ? type.name() : "";
        }

        private PossibleResults unguarded(TreeNode node) {
            NodeType type = library.vocabulary().nodes().get(node.type());
            List<PossibleResults> below = node.children().stream()
                    .filter(child -> !child.isDisabled())
                    .map(this::of)
                    .toList();
            if (type == null || below.size() < type.family().minChildren()) {
                return ANYTHING;
            }
            boolean time = type.takesTime() || below.stream().anyMatch(PossibleResults::takesTime);
            boolean counted = node.args().get("times") != null;
            PossibleResults child = below.isEmpty() ? ANYTHING : below.get(below.size() - 1);
            return switch (builtInType(node)) {
                case "sequence", "reactiveSequence" ->
                    new PossibleResults(
                            below.stream().allMatch(PossibleResults::succeeds),
                            below.stream().anyMatch(PossibleResults::fails),
                            time);
                case "selector", "reactiveSelector" ->
                    new PossibleResults(
                            below.stream().anyMatch(PossibleResults::succeeds),
                            below.stream().allMatch(PossibleResults::fails),
                            time);
                case "invert" -> new PossibleResults(child.fails, child.succeeds, time);
                case "forceSuccess" -> new PossibleResults(child.succeeds || child.fails, false, time);
                case "forceFailure" -> new PossibleResults(false, child.succeeds || child.fails, time);
                case "repeat" -> new PossibleResults(counted && child.succeeds, child.fails, time);
                case "retry" -> new PossibleResults(child.succeeds, counted && child.fails, time);
                case "every" -> new PossibleResults(child.succeeds, child.fails, time);
                case "succeed", "set", "log", "wait", "waitUntil", "waitForEvent", "setAnimation" ->
                    new PossibleResults(true, false, time);
                case "fail" -> new PossibleResults(false, true, false);
                case "idle", "goals" -> new PossibleResults(false, false, true);
                case "stateMachine" -> {
                    boolean ends = node.children().stream()
                            .anyMatch(state -> state.args().get("final") != null);
                    yield new PossibleResults(ends, ends, true);
                }
                case "subtree" ->
                    library.tree(node.args().text("tree"))
                            .flatMap(Tree::root)
                            .map(this::of)
                            .orElse(ANYTHING);
                default -> new PossibleResults(true, true, time);
            };
        }
    }

    static boolean isGuarded(TreeNode node) {
        return !node.json().text("when").isBlank() || !node.json().text("while").isBlank();
    }
}
