package dev.deadwood.tools.run.debug;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.NodeDebugInfo;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.world.sim.Body;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Watches for breakpoints. Any number of threads may use it; of several creatures that hit one, the oldest is told of. */
final class BreakpointWatcher implements NodeObserver {
    private final Map<NodeRef, Breakpoint> breakpoints;
    private final Map<CompiledNode, Optional<Evaluator.Bool>> conditions = new ConcurrentHashMap<>();
    private final AtomicReference<Breakpoint.@Nullable Stop> stop = new AtomicReference<>();
    private final Set<String> ids;

    BreakpointWatcher(Collection<Breakpoint> all) {
        breakpoints = all.stream().collect(Collectors.toMap(Breakpoint::node, each -> each));
        ids = all.stream().map(each -> each.node().id()).collect(Collectors.toSet());
    }

    boolean concerns(int creature) {
        return breakpoints.values().stream().anyMatch(each -> each.only() < 0 || each.only() == creature);
    }

    /** What has been hit since this was last asked. */
    Optional<Breakpoint.Stop> take() {
        return Optional.ofNullable(stop.getAndSet(null));
    }

    @Override
    public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
        if (entering && status != Status.FAILURE) {
            test(node, run, Breakpoint.On.START);
        }
        if (status != Status.RUNNING) {
            test(node, run, status == Status.SUCCESS ? Breakpoint.On.SUCCESS : Breakpoint.On.FAILURE);
        }
    }

    @Override
    public void halted(CompiledNode node, RunState run) {
        test(node, run, Breakpoint.On.HALT);
    }

    private void test(CompiledNode node, RunState run, Breakpoint.On on) {
        Breakpoint breakpoint = ids.contains(node.info().id()) ? breakpoints.get(NodeRef.of(node)) : null;
        if (breakpoint != null
                && breakpoint.on().contains(on)
                && (breakpoint.only() < 0 || breakpoint.only() == run.self())
                && conditions
                        .computeIfAbsent(node, same -> compile(node, breakpoint))
                        .map(condition -> condition.test(run))
                        .orElse(true)) {
            Breakpoint.Stop met = Breakpoint.Stop.at(node, on, Body.idOf(run.self()), run.tickNumber() + 1);
            stop.updateAndGet(first -> first == null || met.creature() < first.creature() ? met : first);
        }
    }

    /** A condition that an edit has broken counts as none: stopping too often is noticed, and never stopping is not. */
    private static Optional<Evaluator.Bool> compile(CompiledNode node, Breakpoint breakpoint) {
        try {
            return breakpoint.condition().isBlank()
                    ? Optional.empty()
                    : Optional.of(conditionOf(node.debugInfo(), breakpoint.condition()));
        } catch (ExpressionException broken) {
            return Optional.empty();
        }
    }

    private static Evaluator.Bool conditionOf(NodeDebugInfo node, String text) {
        return node.link(ValueChecks.orElse(node.source().compile(text, Type.BOOL), false, "breakpoint"))
                .bool();
    }
}
