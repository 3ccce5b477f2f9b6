package dev.deadwood.tools.model.reference;

import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.SourceFile;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that files refer to by name.
 *
 * @param owner the tree of a key, the node type of an argument or the kind of a file; else empty
 */
public record Symbol(Kind kind, String owner, String name) {
    /** What a symbol names. */
    public enum Kind {
        KEY,

        /** A file, whose kind is the owner. */
        FILE,
        NODE_TYPE,
        ARGUMENT,
        EVENT,
        TYPE,
        /** A property that is read from {@code self}. */
        OWN_PROPERTY
    }

    public static Symbol of(Kind kind, String name) {
        return new Symbol(kind, "", name);
    }

    public static Symbol key(String tree, String name) {
        return new Symbol(Kind.KEY, tree, name);
    }

    /** The symbol by which other files refer to a file, if they can. */
    public static Optional<Symbol> of(SourceFile file) {
        return Stream.of(Shape.Text.values())
                .filter(sort -> sort.fileKind().equals(file.kind().name()))
                .findFirst()
                .map(sort -> file(sort, file.name()));
    }

    public static Symbol file(Shape.Text sort, String name) {
        return new Symbol(Kind.FILE, sort.fileKind(), name);
    }
}
