package dev.deadwood.core.declaration;

import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.tree.TreeNode;
import dev.deadwood.core.value.Type;
import java.util.Optional;

/** A node, with the tree and project around it. */
public record NodeContext(TreeNode node, Tree tree, Library library) {
    /** The type of the key that an argument of the node names, or {@link Type#ANY} if that is unknown. */
    public Type keyType(String argument) {
        return tree.key(node.args().text(argument)).flatMap(library::typeOf).orElse(variableType(argument));
    }

    /** The type of the creature's variable that an argument of the node names, or {@link Type#ANY}. */
    public Type variableType(String argument) {
        return library.vocabulary().terms().variables().getOrDefault(node.args().text(argument), Type.ANY);
    }

    /** The event that an argument of the node names. */
    public Optional<EventType> event(String argument) {
        return Optional.ofNullable(library.vocabulary().events().get(node.args().text(argument)));
    }
}
