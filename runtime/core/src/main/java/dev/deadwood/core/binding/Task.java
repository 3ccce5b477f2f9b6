package dev.deadwood.core.binding;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;

/**
 * A game's leaf that takes time. One object serves every agent, so it keeps run state in {@link Call#slot slots}.
 *
 * @param <G> the game's class for what an agent controls
 */
@FunctionalInterface
public interface Task<G> {
    /** Must have no side effects. No means FAILURE, with nothing started. */
    default boolean canStart(Call<G> call) {
        return true;
    }

    default void start(Call<G> call) {}

    /** Called in the tick of {@link #start}, then once a tick until it returns SUCCESS or FAILURE or is halted. */
    Status tick(Call<G> call);

    /** Called exactly once if the task is stopped before it finishes, or if its {@link #tick} throws; not if {@link #start} does. */
    default void halt(Call<G> call) {}

    /** How many slots it uses. */
    default int slots() {
        return 0;
    }
}
