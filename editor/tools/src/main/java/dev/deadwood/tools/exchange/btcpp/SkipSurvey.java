package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the nodes that can give SKIPPED. */
final class SkipSurvey {
    private final Set<ForeignNode> skipping = new HashSet<>();
    private final Set<ForeignTree> skippingTrees = new HashSet<>();

    SkipSurvey(List<ForeignTree> trees) {
        int known = -1;
        while (known != skippingTrees.size()) {
            known = skippingTrees.size();
            for (ForeignTree tree : trees) {
                if (tree.root != null && visit(tree.root)) {
                    skippingTrees.add(tree);
                }
                tree.detached.forEach(this::visit);
            }
        }
    }

    boolean maySkip(ForeignNode node) {
        return skipping.contains(node);
    }

    boolean maySkip(ForeignTree tree) {
        return skippingTrees.contains(tree);
    }

    private boolean visit(ForeignNode node) {
        node.children.forEach(this::visit);
        if (NodeScripts.has(node, "_skipIf") || NodeScripts.has(node, "_while") || skipsItself(node)) {
            skipping.add(node);
        }
        return maySkip(node);
    }

    private boolean skipsItself(ForeignNode node) {
        if (node.callee != null) {
            return maySkip(node.callee);
        }
        if (!Dialect.isBuiltIn(node.type) || node.children.isEmpty()) {
            return false;
        }
        boolean anyChild = node.children.stream().anyMatch(this::maySkip);
        return switch (node.type) {
            case "SkipUnlessUpdated" -> true;
            case "RunOnce" -> anyChild || !isGiven(node, "then_skip", "(?i)false|0");
            case "Precondition" -> anyChild || isGiven(node, "else", "SKIPPED");
            case "LoopInt", "LoopDouble", "LoopBool", "LoopString" -> isGiven(node, "if_empty", "SKIPPED");
            case "KeepRunningUntilFailure", "Parallel" -> false;
            case "TryCatch" ->
                node.children.subList(0, node.children.size() - 1).stream().allMatch(this::maySkip);
            default -> {
                boolean needsAll = node.type.matches(".*(Sequence|Fallback).*|ParallelAll");
                yield needsAll ? node.children.stream().allMatch(this::maySkip) : anyChild;
            }
        };
    }

    private static boolean isGiven(ForeignNode node, String port, String pattern) {
        ForeignNode.Given given = node.ports.get(port);
        return given != null && !given.isKey() && given.text().matches(pattern);
    }
}
