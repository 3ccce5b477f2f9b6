package dev.deadwood.tools.analysis.names;

import dev.deadwood.core.internal.compile.declaration.NameKind;
import java.util.Collection;
import java.util.Set;

/** Says which names a project has. */
public interface NameLookup {
    /** Whether something of one of these kinds has the name, or may have it when the trees run. */
    boolean has(String name, Collection<NameKind> kinds);

    Set<String> names(NameKind kind);
}
