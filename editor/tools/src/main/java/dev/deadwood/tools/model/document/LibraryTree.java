package dev.deadwood.tools.model.document;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.format.tree.Tree;
import java.util.List;
import java.util.Optional;

/** One of the {@link BuiltInTrees}, as the palette and the cards present it. Its texts are Deadwood's own, and are translated. */
public record LibraryTree(String name, Tree tree) {
    public static Optional<LibraryTree> named(String name) {
        return BuiltInTrees.find(name).map(source -> new LibraryTree(name, new Tree(source.json())));
    }

    public static List<LibraryTree> all() {
        return BuiltInTrees.NAMES.stream().flatMap(name -> named(name).stream()).toList();
    }

    /** Its name without the library's prefix. */
    public String shortName() {
        return name.substring(BuiltInTrees.PREFIX.length());
    }

    /** What the card of a node that runs it says, as a node type's title does. It is the label of its root. */
    public String title() {
        return tree.json().object("root").text("label");
    }

    public String help() {
        return tree.json().text("note");
    }
}
