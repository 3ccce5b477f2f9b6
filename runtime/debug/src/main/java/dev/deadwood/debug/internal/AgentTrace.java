package dev.deadwood.debug.internal;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one agent's nodes have done since the last record, and what the records have said of its values. */
final class AgentTrace {
    /** A loop can visit nodes a million times. A tick with more events than this is recorded without them. */
    private static final int MOST_EVENTS = 50_000;

    final AgentState<?> agent;
    final Map<String, Object> recordedValues = new HashMap<>();

    /** Whether it goes into the records. If not, it is followed only for a breakpoint. */
    boolean isRecorded;

    /** Whether it has been asked for in this tick. */
    boolean isWanted;

    private final List<NodeEvent> events = new ArrayList<>();
    private final Tracer tracer;
    private @Nullable NodeObserver gamesWatcher;
    private @Nullable NodeObserver attached;

    AgentTrace(AgentState<?> agent, Function<CompiledNode, @Nullable Status> forced) {
        this.agent = agent;
        tracer = new Tracer((event, run) -> add(event), forced);
    }

    /** Watches the agent, beside any watcher that the game has given it. */
    void attach() {
        if (attached == null || agent.watcher() != attached) {
            gamesWatcher = agent.watcher();
            attached = gamesWatcher == null ? tracer : NodeObserver.all(List.of(tracer, gamesWatcher));
            agent.observe(attached);
        }
    }

    void detach() {
        if (agent.watcher() == attached) {
            agent.observe(gamesWatcher);
        }
    }

    List<NodeEvent> events() {
        return events.size() > MOST_EVENTS ? List.of() : events;
    }

    void clear() {
        events.clear();
    }

    private void add(NodeEvent event) {
        if (events.size() <= MOST_EVENTS) {
            events.add(event);
        }
    }
}
