package dev.deadwood.debug.internal;

import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Keeps a trace on each agent that is watched, is recorded or may hit a breakpoint, and on no other. */
final class Traces {
    private static final int MOST_RECORDED = 1000;

    private final Debuggee debuggee;
    private final SortedMap<Long, AgentTrace> byId = new TreeMap<>();

    /** Weak, so that it does not keep the programs that edits have replaced. */
    private final Map<CompiledProgram<?>, List<WatchRequest.Breakpoint>> breakpoints = new WeakHashMap<>();

    private WatchRequest request = WatchRequest.NONE;

    Traces(Debuggee debuggee) {
        this.debuggee = debuggee;
    }

    void follow(WatchRequest newRequest) {
        request = newRequest;
        breakpoints.clear();
    }

    /** Called before a tick. {@code recorded} is null if no recording is being made. */
    void attach(@Nullable LongPredicate recorded) {
        for (AgentTrace trace : byId.values()) {
            trace.isWanted = false;
            trace.isRecorded = false;
        }
        if (recorded != null || !request.breakpoints().isEmpty()) {
            int room = MOST_RECORDED;
            for (int i = 0; i < debuggee.count(); i++) {
                AgentState<?> agent = debuggee.at(i);
                if (recorded != null && room > 0 && recorded.test(agent.id())) {
                    room--;
                    want(agent).isRecorded = true;
                } else if (mayStop(agent)) {
                    want(agent);
                }
            }
        }
        for (long id : request.agents()) {
            AgentState<?> agent = debuggee.find(id);
            if (agent != null) {
                want(agent).isRecorded = true;
            }
        }
        for (Iterator<AgentTrace> each = byId.values().iterator(); each.hasNext(); ) {
            AgentTrace trace = each.next();
            if (!trace.isWanted) {
                trace.detach();
                each.remove();
            }
        }
    }

    /** In id order. */
    Collection<AgentTrace> all() {
        return byId.values();
    }

    boolean isRecorded(long id) {
        AgentTrace trace = byId.get(id);
        return trace != null && trace.isRecorded;
    }

    /** The breakpoint that the lowest id has hit in this tick, if any has. That agent then goes into the record. */
    WatchRequest.@Nullable Stop findStop() {
        for (AgentTrace trace : byId.values()) {
            WatchRequest.Stop stop = request.stopOf(trace);
            if (stop != null) {
                trace.isRecorded = true;
                return stop;
            }
        }
        return null;
    }

    private boolean mayStop(AgentState<?> agent) {
        for (WatchRequest.Breakpoint breakpoint :
                breakpoints.computeIfAbsent(agent.program(), request::breakpointsIn)) {
            if (breakpoint.isFor(agent.id())) {
                return true;
            }
        }
        return false;
    }

    private AgentTrace want(AgentState<?> agent) {
        AgentTrace trace = byId.get(agent.id());
        // A load or a rewind makes every agent anew.
        if (trace == null || trace.agent != agent) {
            trace = new AgentTrace(agent, node -> request.forced(agent.id(), node));
            byId.put(agent.id(), trace);
        }
        trace.attach();
        trace.isWanted = true;
        return trace;
    }
}
