package dev.deadwood.world.sim;

import dev.deadwood.core.engine.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shares the think phase among threads. Each takes a stretch of ids, so their results join up in id order. */
final class Thinkers implements AutoCloseable {
    private final List<Thinker> all;
    private final @Nullable ForkJoinPool helpers;

    Thinkers(int threads, int seed, Roster roster) {
        all = Stream.generate(() -> new Thinker(seed, roster)).limit(threads).toList();
        helpers = threads > 1 ? new ForkJoinPool(threads - 1) : null;
    }

    /** The runner for work outside the think phase. */
    Runner runner() {
        return all.get(0).runner;
    }

    void setTick(int tick) {
        all.forEach(thinker -> thinker.setTick(tick));
    }

    void think(List<Actor> actors) {
        List<ForkJoinTask<?>> others = new ArrayList<>();
        for (int i = 1; helpers != null && i < all.size(); i++) {
            int index = i;
            others.add(helpers.submit(() -> all.get(index).think(stretch(actors, index))));
        }
        all.get(0).think(stretch(actors, 0));
        others.forEach(ForkJoinTask::join);
    }

    /** Delivers the events that brains sent each other, and passes on what they reported. */
    void flush(Consumer<WorldEvent> listener) {
        all.forEach(thinker -> thinker.flush(listener));
    }

    private List<Actor> stretch(List<Actor> actors, int index) {
        return actors.subList(actors.size() * index / all.size(), actors.size() * (index + 1) / all.size());
    }

    @Override
    public void close() {
        if (helpers != null) {
            helpers.shutdown();
        }
    }
}
