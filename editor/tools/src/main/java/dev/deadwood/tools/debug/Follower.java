package dev.deadwood.tools.debug;

import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.life.Being;
import dev.deadwood.tools.play.NodeRef;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Watches one creature for changes in what it is doing, and for a task that is started and halted tick after tick. */
final class Follower implements Watcher {
    /** How many such halts in a row earn a warning. */
    private static final int FLICKERS = 5;

    /** The most ticks from a start to its halt, and from that halt to the next. */
    private static final int BRIEF = 2;

    private final Map<Node, Pulse> tasks = new HashMap<>();
    private final Set<NodeRef> flickering;

    /** Whether any node has begun or ceased to run. */
    boolean changed = true;

    private static final class Pulse {
        int started;
        int halted = Being.NEVER;
        int streak;
    }

    Follower(Set<NodeRef> flickering) {
        this.flickering = flickering;
    }

    @Override
    public void returned(Node node, Run run, boolean entering, Status status) {
        changed |= entering == (status == Status.RUNNING);
        if (entering && status == Status.RUNNING && node.children().isEmpty()) {
            tasks.computeIfAbsent(node, same -> new Pulse()).started = run.tickNumber();
        }
    }

    @Override
    public void halted(Node node, Run run) {
        changed = true;
        Pulse pulse = tasks.get(node);
        if (pulse != null) {
            int now = run.tickNumber();
            pulse.streak = now - pulse.started <= BRIEF && now - pulse.halted <= BRIEF + 1 ? pulse.streak + 1 : 1;
            pulse.halted = now;
            if (pulse.streak >= FLICKERS) {
                flickering.add(NodeRef.of(node));
            }
        }
    }
}
