package dev.deadwood.core.binding;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.binding.AsyncTask;
import java.util.concurrent.CompletionStage;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * A game's leaf that takes time. One object serves every agent, so it keeps run state in {@link Call#slot slots} or a {@link Call#state state object}.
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

    /** Called exactly once if the task is stopped before it finishes, or if its {@link #tick} throws; not if {@link #start} does. After a load it may come before {@link #loaded}. */
    default void halt(Call<G> call) {}

    /**
     * Called before the next {@link #tick} if the task was running in a saved game or a snapshot that has been restored. Ask the
     * game again for whatever it was waiting for. Its state object is null, unless that has a codec.
     */
    default void loaded(Call<G> call) {}

    /** Called before the next {@link #tick} if the task has run on through a reload. Its arguments may have changed. */
    default void reloaded(Call<G> call) {}

    /** A task that starts a future, and succeeds if that gives true. The rest is as in {@link #async(Function, BiPredicate)}. */
    static <G> Task<G> async(Function<Call<G>, ? extends CompletionStage<Boolean>> start) {
        return new AsyncTask<G, Boolean>(start, (call, succeeded) -> succeeded);
    }

    /**
     * A task that starts a future, and runs until it is done. One that fails is a fault, and one that is cancelled is FAILURE. A
     * halt cancels it, and after a load it is started again.
     *
     * @param finish is given the result in a tick, so it can set outputs. It returns whether the task succeeded
     */
    static <G, T> Task<G> async(Function<Call<G>, ? extends CompletionStage<T>> start, BiPredicate<Call<G>, T> finish) {
        return new AsyncTask<>(start, finish);
    }

    /** How many slots it uses. */
    default int slots() {
        return 0;
    }
}
