package dev.deadwood.tools.model.reference;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Follows references from one file to all the files that it needs. */
public final class FileDependencies {
    private FileDependencies() {}

    /** Everything that the file at {@code path} names, or that a file which it names does, and so on. */
    public static Set<Symbol> of(SourceProject project, String path) {
        Map<Symbol, SourceFile> files = new HashMap<>();
        project.files().forEach(file -> Symbol.of(file).ifPresent(symbol -> files.put(symbol, file)));
        Set<Symbol> reached = new HashSet<>();
        Deque<SourceFile> open = new ArrayDeque<>(project.file(path).stream().toList());
        while (!open.isEmpty()) {
            Mentions.in(open.remove(), project).stream()
                    .map(mention -> fileOf(mention.symbol(), project.library().vocabulary()))
                    .filter(files::containsKey)
                    .filter(reached::add)
                    .forEach(symbol -> open.add(requireNonNull(files.get(symbol))));
        }
        return reached;
    }

    /** For a game's node type, the tree that the preview needs to run it. Any other symbol is given back. */
    public static Symbol fileOf(Symbol symbol, Vocabulary vocabulary) {
        NodeType type =
                symbol.kind() == Symbol.Kind.NODE_TYPE ? vocabulary.nodes().get(symbol.name()) : null;
        if (type == null || type.standIn().tree().isEmpty()) {
            return symbol;
        }
        return Symbol.file(Shape.Text.TREE_NAME, type.standIn().tree());
    }
}
