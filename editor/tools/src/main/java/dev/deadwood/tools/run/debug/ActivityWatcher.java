package dev.deadwood.tools.run.debug;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Being;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Watches one creature for changes in what it is doing, and for a task that is started and halted tick after tick. */
final class ActivityWatcher implements NodeObserver {
    /** How many such halts in a row earn a warning. */
    private static final int FLICKERS = 5;

    /** The most ticks from a start to its halt, and from that halt to the next. */
    private static final int BRIEF = 2;

    private final Map<CompiledNode, Pulse> tasks = new HashMap<>();
    private final Set<NodeRef> flickering;

    /** Whether any node has begun or ceased to run. */
    boolean changed = true;

    private static final class Pulse {
        int started;
        int halted = Being.NEVER;
        int streak;
    }

    ActivityWatcher(Set<NodeRef> flickering) {
        this.flickering = flickering;
    }

    @Override
    public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
        returned(node, run.tickNumber(), entering, status);
    }

    void returned(CompiledNode node, int tick, boolean entering, Status status) {
        changed |= entering == (status == Status.RUNNING);
        if (entering && status == Status.RUNNING && node.children().isEmpty()) {
            tasks.computeIfAbsent(node, same -> new Pulse()).started = tick;
        }
    }

    @Override
    public void halted(CompiledNode node, RunState run) {
        halted(node, run.tickNumber());
    }

    void halted(CompiledNode node, int now) {
        changed = true;
        Pulse pulse = tasks.get(node);
        if (pulse != null) {

            pulse.streak = now - pulse.started <= BRIEF && now - pulse.halted <= BRIEF + 1 ? pulse.streak + 1 : 1;
            pulse.halted = now;
            if (pulse.streak >= FLICKERS) {
                flickering.add(NodeRef.of(node));
            }
        }
    }
}
