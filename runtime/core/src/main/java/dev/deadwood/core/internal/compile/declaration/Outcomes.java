package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.internal.format.tree.TreeNode;
import java.util.List;

/** The ways in which a branch can end. Where that is not certain, the answer is that it can. */
public record Outcomes(boolean succeeds, boolean fails) {
    public static final Outcomes EITHER = new Outcomes(true, true);
    public static final Outcomes ONLY_SUCCESS = new Outcomes(true, false);
    public static final Outcomes ONLY_FAILURE = new Outcomes(false, true);
    public static final Outcomes NEVER_ENDS = new Outcomes(false, false);

    /** Computes a node's outcomes, leaving its guards aside. */
    @FunctionalInterface
    public interface Rule {
        /** {@code children} has the outcomes of its enabled children, of which there are as many as its type needs. */
        Outcomes of(TreeNode node, List<Outcomes> children);
    }

    /** The rule of a node that succeeds if all its children do, and fails if one does. */
    public static final Rule AS_SEQUENCE = (node, children) -> new Outcomes(
            children.stream().allMatch(Outcomes::succeeds), children.stream().anyMatch(Outcomes::fails));

    /** The rule of a node that succeeds if one of its children does, and fails if all do. */
    public static final Rule AS_SELECTOR = (node, children) -> new Outcomes(
            children.stream().anyMatch(Outcomes::succeeds), children.stream().allMatch(Outcomes::fails));

    /** The rule of a node that ends as its only or last child does. */
    public static final Rule AS_CHILD = (node, children) -> children.get(children.size() - 1);

    public Outcomes inverted() {
        return new Outcomes(/* succeeds= */ fails, /* fails= */ succeeds);
    }

    /** Whether it can end at all. */
    public boolean ends() {
        return succeeds || fails;
    }
}
