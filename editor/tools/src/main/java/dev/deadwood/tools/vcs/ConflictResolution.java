package dev.deadwood.tools.vcs;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Resolves every conflict in favour of one side, and keeps a list of them. */
final class ConflictResolution {
    final Versions.Side winner;
    final Set<String> conflicts = new LinkedHashSet<>();

    ConflictResolution(Versions.Side winner) {
        this.winner = winner;
    }

    /** The version that has every change or, if there is none, the winner's. */
    <T extends @Nullable Object> T settle(Versions<T> versions, Supplier<String> conflict) {
        return versions.of(versions.newest().orElseGet(() -> {
            conflicts.add(conflict.get());
            return winner;
        }));
    }
}
