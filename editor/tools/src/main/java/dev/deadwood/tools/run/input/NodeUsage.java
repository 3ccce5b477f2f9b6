package dev.deadwood.tools.run.input;

import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Counts how often each node gets past its guards, over all the creatures that it watches. Any number of threads may use it. */
public final class NodeUsage implements NodeObserver {
    private final Map<CompiledNode, AtomicLong> counts = new ConcurrentHashMap<>();

    @Override
    public void guarded(CompiledNode node, RunState run, boolean entering, boolean admitted) {
        if (admitted) {
            count(node);
        }
    }

    public void count(CompiledNode node) {
        AtomicLong count = counts.get(node);
        (count != null ? count : counts.computeIfAbsent(node, same -> new AtomicLong())).incrementAndGet();
    }

    public Map<NodeRef, Long> counts() {
        return counts.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        each -> NodeRef.of(each.getKey()),
                        each -> each.getValue().get(),
                        Long::sum));
    }

    public void clear() {
        counts.clear();
    }
}
