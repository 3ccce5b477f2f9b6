package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.internal.save.Saved;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The creatures of a save that is being read, before they take the place of those in the world. */
final class LoadedBeings {
    private final SortedMap<Long, Draft> drafts = new TreeMap<>();

    /** Those of kinds that the project no longer has. */
    private final Set<Long> dropped = new HashSet<>();

    /** What the sections have said of one creature so far. */
    static final class Draft {
        final BeingState state;

        @Nullable
        MemorySnapshot brain;

        /** Null if its stats are as they were saved. Otherwise the project has been edited, and they must be computed again. */
        @Nullable
        FormerStats former;

        Draft(BeingState state) {
            this.state = state;
        }
    }

    /** {@code state} is null for one that is left out. */
    void add(Saved id, @Nullable BeingState state) {
        if (drafts.containsKey(id.id()) || dropped.contains(id.id())) {
            throw id.damaged();
        }
        if (state == null) {
            dropped.add(id.id());
        } else {
            drafts.put(id.id(), new Draft(state));
        }
    }

    /** The creature whose id is saved here; nothing if it has been left out. */
    Optional<Draft> find(Saved id) {
        if (!drafts.containsKey(id.id()) && !dropped.contains(id.id())) {
            throw id.damaged();
        }
        return Optional.ofNullable(drafts.get(id.id()));
    }

    /** Reads a list of objects, each of which has the {@code id} of a creature. */
    void forSome(Saved list, BiConsumer<Saved, Draft> reader) {
        list.items().forEach(item -> find(item.at("id")).ifPresent(draft -> reader.accept(item, draft)));
    }

    /** As {@link #forSome}, for a list that must have every creature once. */
    void forAll(Saved list, BiConsumer<Saved, Draft> reader) {
        Set<Long> ids = list.items().stream().map(item -> item.at("id").id()).collect(Collectors.toSet());
        if (ids.size() != drafts.size() + dropped.size()) {
            throw list.damaged();
        }
        forSome(list, reader);
    }

    /** In id order. */
    Collection<Draft> all() {
        return drafts.values();
    }
}
