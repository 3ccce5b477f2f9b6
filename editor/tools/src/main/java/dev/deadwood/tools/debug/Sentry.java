package dev.deadwood.tools.debug;

import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.ExpressionException;
import dev.deadwood.tools.play.NodeRef;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Watches for breakpoints. Any number of threads may use it; of several creatures that meet one, the oldest is told of. */
final class Sentry implements Watcher {
    private final Map<NodeRef, Breakpoint> breakpoints;
    private final Map<Node, Optional<Code.Bool>> conditions = new ConcurrentHashMap<>();
    private final AtomicReference<Breakpoint.@Nullable Stop> stop = new AtomicReference<>();
    private final Set<String> ids;

    Sentry(Collection<Breakpoint> all) {
        breakpoints = all.stream().collect(Collectors.toMap(Breakpoint::node, each -> each));
        ids = all.stream().map(each -> each.node().id()).collect(Collectors.toSet());
    }

    boolean concerns(int creature) {
        return breakpoints.values().stream().anyMatch(each -> each.only() < 0 || each.only() == creature);
    }

    /** What has been met since this was last asked. */
    Optional<Breakpoint.Stop> take() {
        return Optional.ofNullable(stop.getAndSet(null));
    }

    @Override
    public void returned(Node node, Run run, boolean entering, Status status) {
        if (entering && status != Status.FAILURE) {
            test(node, run, Breakpoint.On.START);
        }
        if (status != Status.RUNNING) {
            test(node, run, status == Status.SUCCESS ? Breakpoint.On.SUCCESS : Breakpoint.On.FAILURE);
        }
    }

    @Override
    public void halted(Node node, Run run) {
        test(node, run, Breakpoint.On.HALT);
    }

    private void test(Node node, Run run, Breakpoint.On on) {
        Breakpoint breakpoint = ids.contains(node.info().id()) ? breakpoints.get(NodeRef.of(node)) : null;
        if (breakpoint != null
                && breakpoint.on().contains(on)
                && (breakpoint.only() < 0 || breakpoint.only() == run.self())
                && conditions
                        .computeIfAbsent(node, same -> compile(node, breakpoint))
                        .map(condition -> condition.test(run))
                        .orElse(true)) {
            Breakpoint.Stop met = new Breakpoint.Stop(
                    breakpoint.node(),
                    SubtreeCall.pathOf(node.info().path()),
                    node.name(),
                    on,
                    run.self(),
                    run.tickNumber() + 1);
            stop.updateAndGet(first -> first == null || met.creature() < first.creature() ? met : first);
        }
    }

    /** A condition that an edit has broken counts as none: stopping too often is noticed, and never stopping is not. */
    private static Optional<Code.Bool> compile(Node node, Breakpoint breakpoint) {
        try {
            return breakpoint.condition().isBlank()
                    ? Optional.empty()
                    : Optional.of(node.lens().condition(breakpoint.condition()));
        } catch (ExpressionException broken) {
            return Optional.empty();
        }
    }
}
