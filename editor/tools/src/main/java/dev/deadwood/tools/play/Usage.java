package dev.deadwood.tools.play;

import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Watcher;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Counts how often each node gets past its guards, over all the creatures that it watches. Any number of threads may use it. */
public final class Usage implements Watcher {
    private final Map<Node, AtomicLong> counts = new ConcurrentHashMap<>();

    @Override
    public void guarded(Node node, Run run, boolean entering, boolean admitted) {
        if (admitted) {
            AtomicLong count = counts.get(node);
            (count != null ? count : counts.computeIfAbsent(node, same -> new AtomicLong())).incrementAndGet();
        }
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
