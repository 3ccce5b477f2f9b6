package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One part of the simulation, with its phases of a tick, its state and its section of a save. Its nodes are in the class of
 * {@code creatures.verb} that has its name. Adding one edits no other: {@link LifeSimulation} lists it.
 */
interface LifeSystem {
    /** The name of its section. */
    String name();

    /** A tick has begun, and no tree has ticked yet. */
    default void startTick() {}

    /** What it does in the phases of a tick. */
    default Map<TickPhase, Runnable> steps() {
        return Map.of();
    }

    /** The project has been edited, and each creature is now of its new kind. */
    default void reloaded() {}

    /** A creature has appeared, or has been restored. */
    default void entered(SimulatedBeing being) {}

    /** A new creature's variables have their first values. None of its trees has run. */
    default void born(SimulatedBeing being) {}

    /** A creature has lost health to another. Its reactions have not yet run. */
    default void damaged(SimulatedBeing victim, SimulatedBeing attacker) {}

    /** A stunned creature's brain has missed a tick of this many microseconds. */
    default void suspended(SimulatedBeing being, long micros) {}

    /** A creature has died. Its reactions have not yet run. */
    default void died(SimulatedBeing being) {}

    /** A creature has been removed, and will leave by the end of the tick. */
    default void removed(SimulatedBeing being, boolean wasAlive) {}

    /** Its state that no {@link BeingState} holds, as an immutable value; null if it has none. */
    default @Nullable Object snapshot() {
        return null;
    }

    /** Goes back to a {@link #snapshot} or, given null, to the start. No creature is in the world meanwhile. */
    default void restore(@Nullable Object snapshot) {}

    /** Its section: all of its state, that of each creature included. Null leaves the section out. */
    @Nullable
    Json save();

    /**
     * Reads its section into the creatures that are being loaded. It changes nothing else, since the file may yet be refused.
     *
     * @return what puts the rest of its state in place, after {@code restore(null)}
     */
    Runnable read(Saved section, LoadedBeings beings);

    /** A section that is a list, and is left out if that is empty. */
    static @Nullable Json unlessEmpty(Stream<? extends Json> items) {
        List<Json> all = items.collect(Collectors.toCollection(ArrayList::new));
        return all.isEmpty() ? null : Json.of(all);
    }

    /** The items of a snapshot that is a list, or is null for an empty one. */
    static <T> List<T> itemsOf(@Nullable Object snapshot, Class<T> type) {
        return snapshot == null
                ? List.of()
                : ((List<?>) snapshot).stream().map(type::cast).collect(toList());
    }
}
