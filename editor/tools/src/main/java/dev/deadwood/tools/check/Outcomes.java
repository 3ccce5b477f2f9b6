package dev.deadwood.tools.check;

import dev.deadwood.core.compile.TreeCompiler;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.tree.TreeNode;
import java.util.IdentityHashMap;
import java.util.List;

/** What a branch can possibly do. Where it is not certain, the answer is that it can. */
record Outcomes(boolean succeeds, boolean fails, boolean takesTime) {
    private static final Outcomes ANYTHING = new Outcomes(true, true, false);

    /** Works outcomes out, once for each node. */
    static final class Analysis {
        private final Library library;
        private final IdentityHashMap<Json.Obj, Outcomes> known = new IdentityHashMap<>();
        private int depth;

        Analysis(Library library) {
            this.library = library;
        }

        Outcomes of(TreeNode node) {
            Outcomes outcomes = known.get(node.json());
            if (outcomes == null && depth < TreeCompiler.MAX_DEPTH) {
                // Entered first, so that a recursive subtree ends here.
                known.put(node.json(), ANYTHING);
                depth++;
                Outcomes bare = unguarded(node);
                depth--;
                outcomes = new Outcomes(bare.succeeds, bare.fails || isGuarded(node), bare.takesTime);
                known.put(node.json(), outcomes);
            }
            return outcomes == null ? ANYTHING : outcomes;
        }

        /** The node's type, if it is one of Deadwood's own; else the empty text. */
        String builtInType(TreeNode node) {
            NodeType type = library.vocabulary().nodes().get(node.type());
            return type != null && type.factory() != null ? type.name() : "";
        }

        private Outcomes unguarded(TreeNode node) {
            NodeType type = library.vocabulary().nodes().get(node.type());
            List<Outcomes> below = node.children().stream()
                    .filter(child -> !child.isDisabled())
                    .map(this::of)
                    .toList();
            if (type == null || below.size() < type.family().minChildren()) {
                return ANYTHING;
            }
            boolean time = type.takesTime() || below.stream().anyMatch(Outcomes::takesTime);
            boolean counted = node.args().get("times") != null;
            Outcomes child = below.isEmpty() ? ANYTHING : below.get(below.size() - 1);
            return switch (builtInType(node)) {
                case "sequence", "reactiveSequence" ->
                    new Outcomes(
                            below.stream().allMatch(Outcomes::succeeds),
                            below.stream().anyMatch(Outcomes::fails),
                            time);
                case "selector", "reactiveSelector" ->
                    new Outcomes(
                            below.stream().anyMatch(Outcomes::succeeds),
                            below.stream().allMatch(Outcomes::fails),
                            time);
                case "invert" -> new Outcomes(child.fails, child.succeeds, time);
                case "forceSuccess" -> new Outcomes(child.succeeds || child.fails, false, time);
                case "forceFailure" -> new Outcomes(false, child.succeeds || child.fails, time);
                case "repeat" -> new Outcomes(counted && child.succeeds, child.fails, time);
                case "retry" -> new Outcomes(child.succeeds, counted && child.fails, time);
                case "every" -> new Outcomes(child.succeeds, child.fails, time);
                case "succeed", "set", "log", "wait", "waitUntil", "waitForEvent", "setAnimation" ->
                    new Outcomes(true, false, time);
                case "fail" -> new Outcomes(false, true, false);
                case "idle", "goals" -> new Outcomes(false, false, true);
                case "stateMachine" -> {
                    boolean ends = node.children().stream()
                            .anyMatch(state -> state.args().get("final") != null);
                    yield new Outcomes(ends, ends, true);
                }
                case "subtree" ->
                    library.tree(node.args().text("tree"))
                            .flatMap(Tree::root)
                            .map(this::of)
                            .orElse(ANYTHING);
                default -> new Outcomes(true, true, time);
            };
        }
    }

    static boolean isGuarded(TreeNode node) {
        return !node.json().text("when").isBlank() || !node.json().text("while").isBlank();
    }
}
