package dev.deadwood.tools.reference;

import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.ProjectFile;
import java.util.Map;
import java.util.Optional;

/**
 * Something that files refer to by name.
 *
 * @param owner the tree of a key or the node type of an argument; else empty
 */
public record Symbol(Kind kind, String owner, String name) {
    /** What a symbol names. */
    public enum Kind {
        KEY,
        TREE,
        CREATURE,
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
    public static Optional<Symbol> of(ProjectFile file) {
        return Optional.ofNullable(Map.of(FileKind.TREE, Kind.TREE, FileKind.CREATURE, Kind.CREATURE)
                        .get(file.kind()))
                .map(kind -> of(kind, file.name()));
    }
}
