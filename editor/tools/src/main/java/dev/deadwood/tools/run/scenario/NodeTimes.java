package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.world.plan.TickRate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Notes, for each creature, how often each node has started and how long its last successful run took. */
final class NodeTimes implements NodeObserver {
    private final TickRate rate;
    private final Map<Long, Map<CompiledNode, Times>> byCreature = new HashMap<>();

    private static final class Times {
        int starts;
        int began;
        int ended = -1;
        int lasted;
    }

    NodeTimes(TickRate rate) {
        this.rate = rate;
    }

    @Override
    public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
        if ((entering && status != Status.FAILURE) || status == Status.SUCCESS) {
            Times times = byCreature
                    .computeIfAbsent(run.self(), id -> new HashMap<>())
                    .computeIfAbsent(node, same -> new Times());
            times.starts += entering ? 1 : 0;
            times.began = entering ? run.tickNumber() : times.began;
            if (status == Status.SUCCESS) {
                times.ended = run.tickNumber() + 1;
                times.lasted = run.tickNumber() - times.began;
            }
        }
    }

    static boolean isCalled(CompiledNode node, Object name) {
        return node.info().id().equals(name) || node.debugInfo().label().equals(name);
    }

    double starts(long creature, Object name) {
        return of(creature, name).mapToInt(times -> times.starts).sum();
    }

    /** In seconds; -1 if it has never succeeded. */
    double lastRun(long creature, Object name) {
        return of(creature, name)
                .filter(times -> times.ended >= 0)
                .max(Comparator.comparingInt((Times times) -> times.ended).thenComparingInt(times -> times.lasted))
                .map(times -> rate.seconds(times.lasted))
                .orElse(-1.0);
    }

    void clear() {
        byCreature.clear();
    }

    private Stream<Times> of(long creature, Object name) {
        return byCreature.getOrDefault(creature, Map.of()).entrySet().stream()
                .filter(each -> isCalled(each.getKey(), name))
                .map(Map.Entry::getValue);
    }
}
