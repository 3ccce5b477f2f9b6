package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import java.util.List;
import java.util.Optional;

/** A node, with the tree and project around it. */
public record NodeContext(TreeNode node, Tree tree, Library library) {
    /** The type of the key that an argument of the node names, or {@link Type#ANY} if that is unknown. */
    public Type keyType(String argument) {
        return tree.key(node.args().text(argument)).flatMap(library::typeOf).orElse(variableType(argument));
    }

    /** The type of the creature's variable that an argument of the node names, or {@link Type#ANY}. */
    public Type variableType(String argument) {
        return library.vocabulary()
                .projectNames()
                .variables()
                .getOrDefault(node.args().text(argument), Type.ANY);
    }

    /** The expression in an argument, if it is a key or a chain of properties that yields an entity. */
    public Optional<String> entityIn(String argument) {
        return Literals.expression(node.args().get(argument))
                .map(Backports::strip)
                .filter(source -> {
                    List<String> names = List.of(source.split("\\.", -1));
                    String last = names.get(names.size() - 1);
                    Optional<Type> own = names.size() == 1
                            ? tree.key(last).flatMap(library::typeOf)
                            : Optional.ofNullable(
                                            library.vocabulary().properties().get(last))
                                    .map(FunctionType::result);
                    return names.stream().allMatch(name -> Lexer.isName(name) || name.equals("self"))
                            && own.orElse(library.vocabulary()
                                            .projectNames()
                                            .variables()
                                            .getOrDefault(last, Type.ANY))
                                    == Type.ENTITY;
                });
    }

    /** The event that an argument of the node names. */
    public Optional<EventType> event(String argument) {
        return Optional.ofNullable(library.vocabulary().events().get(node.args().text(argument)));
    }
}
