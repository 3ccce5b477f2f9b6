package dev.deadwood.core.internal.run;

import org.jspecify.annotations.Nullable;

/** What the source file that an export generates implements. */
public interface ExportedTrees {
    /** The {@link Fingerprint} that a tree had when the source was written; null if there was no such tree. */
    @Nullable
    Integer fingerprint(String tree);

    /** Null for a tree that was too large. */
    @Nullable
    GeneratedCode load(String tree, CodeLink link);
}
