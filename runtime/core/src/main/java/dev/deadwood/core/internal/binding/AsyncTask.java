package dev.deadwood.core.internal.binding;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.run.PendingWork;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** A task that waits for a future. The future is its state object, so only the ticking thread touches the agent. */
public record AsyncTask<G, T>(Function<Call<G>, ? extends CompletionStage<T>> starter, BiPredicate<Call<G>, T> finisher)
        implements Task<G> {
    @Override
    public void start(Call<G> call) {
        call.setState(new Pending(starter.apply(call).toCompletableFuture()));
    }

    @Override
    @SuppressWarnings("unchecked")
    public Status tick(Call<G> call) {
        CompletableFuture<?> future = requireNonNull(call.state(Pending.class)).future();
        if (!future.isDone()) {
            return Status.RUNNING;
        }
        return Status.of(!future.isCancelled() && finisher.test(call, (T) future.join()));
    }

    @Override
    public void halt(Call<G> call) {
        Pending pending = call.state(Pending.class);
        if (pending != null) {
            pending.stop();
        }
    }

    @Override
    public void loaded(Call<G> call) {
        start(call);
    }

    @Override
    public void reloaded(Call<G> call) {
        // The game may have bound another kind of task to this name before.
        if (!(call.state(Object.class) instanceof Pending)) {
            start(call);
        }
    }

    private record Pending(CompletableFuture<?> future) implements PendingWork {
        @Override
        public void stop() {
            future.cancel(true);
        }
    }
}
