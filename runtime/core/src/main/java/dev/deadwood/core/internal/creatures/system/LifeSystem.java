package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * One part of the simulation, with its phases of a tick, its state and its section of a save. Its nodes are in the class of
 * {@code creatures.verb} that has its name. Adding one edits no other: {@link LifeSimulation} lists it.
 */
interface LifeSystem {
    /** The name of its section. */
    String name();

    default void run(TickPhase phase) {}

    /** A creature has appeared, or has been restored. */
    default void entered(SimulatedBeing being) {}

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

    /** Its section: all of its state, that of each creature included. */
    Json save();

    /**
     * Reads its section into the creatures that are being loaded. It changes nothing else, since the file may yet be refused.
     *
     * @return what puts the rest of its state in place, after {@code restore(null)}
     */
    Runnable read(Saved section, LoadedBeings beings);
}
