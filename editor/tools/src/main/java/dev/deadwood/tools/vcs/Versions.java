package dev.deadwood.tools.vcs;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something as it was, and as each of two people left it. */
record Versions<T extends @Nullable Object>(T base, T ours, T theirs) {
    /** One of the two. */
    enum Side {
        OURS,
        THEIRS;

        Side other() {
            return this == OURS ? THEIRS : OURS;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    T of(Side side) {
        return side == Side.OURS ? ours : theirs;
    }

    <R extends @Nullable Object> Versions<R> map(Function<T, R> part) {
        return new Versions<>(part.apply(base), part.apply(ours), part.apply(theirs));
    }

    /** The side that has every change; nothing if each changed it in its own way. */
    Optional<Side> newest() {
        if (Objects.equals(theirs, base) || Objects.equals(theirs, ours)) {
            return Optional.of(Side.OURS);
        }
        return Objects.equals(ours, base) ? Optional.of(Side.THEIRS) : Optional.empty();
    }
}
