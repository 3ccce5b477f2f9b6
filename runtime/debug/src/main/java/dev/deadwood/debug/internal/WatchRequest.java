package dev.deadwood.debug.internal;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the editor has asked to see, where the agents must stop, and which results it forces. Immutable. */
record WatchRequest(
        SortedSet<Long> agents, Map<NodeInFile, Breakpoint> breakpoints, Map<Long, Map<NodeInFile, Status>> forces) {
    static final WatchRequest NONE = new WatchRequest(Collections.emptySortedSet(), Map.of(), Map.of());

    /** A node of a file, wherever that file is run. */
    record NodeInFile(String file, String id) {
        static NodeInFile of(CompiledNode node) {
            return new NodeInFile(node.info().file(), node.info().id());
        }

        static NodeInFile of(Json.Obj json) {
            return new NodeInFile(json.text("file"), json.text("node"));
        }
    }

    /** {@code on} has any of start, success, failure and halt. {@code agent} is the one id that it is for, or none. */
    record Breakpoint(List<String> on, long agent) {
        boolean isFor(long id) {
            return agent == Entity.NONE_ID || agent == id;
        }
    }

    /** A breakpoint that has been hit. */
    record Stop(long agent, CompiledNode node, String on) {}

    static WatchRequest of(Json.Obj command) {
        SortedSet<Long> agents = new TreeSet<>();
        command.list("agents").forEach(id -> agents.add(idOf(id)));
        Map<NodeInFile, Breakpoint> breakpoints = new HashMap<>();
        for (Json.Obj each : command.objects("breakpoints")) {
            breakpoints.put(NodeInFile.of(each), new Breakpoint(each.texts("on"), idOf(each.get("agent"))));
        }
        Map<Long, Map<NodeInFile, Status>> forces = new HashMap<>();
        for (Json.Obj each : command.objects("forces")) {
            forces.computeIfAbsent(idOf(each.get("agent")), same -> new HashMap<>())
                    .put(NodeInFile.of(each), Status.of(each.text("result").equals("success")));
        }
        return new WatchRequest(agents, breakpoints, forces);
    }

    static long idOf(@Nullable Json id) {
        return Optional.ofNullable(id)
                .flatMap(EntityIds::fromJson)
                .orElse(Entity.NONE)
                .id();
    }

    @Nullable
    Status forced(long agent, CompiledNode node) {
        Map<NodeInFile, Status> own = forces.isEmpty() ? null : forces.get(agent);
        return own == null ? null : own.get(NodeInFile.of(node));
    }

    List<Breakpoint> breakpointsIn(CompiledProgram<?> program) {
        List<Breakpoint> found = new ArrayList<>();
        program.nodes()
                .forEach(node -> Optional.ofNullable(breakpoints.get(NodeInFile.of(node)))
                        .ifPresent(found::add));
        return found;
    }

    /** The first breakpoint that an agent has hit.  */
    @Nullable
    Stop stopOf(AgentTrace trace) {
        for (NodeEvent event : breakpoints.isEmpty() ? List.<NodeEvent>of() : trace.events()) {
            Breakpoint breakpoint = event.occasions().isEmpty() ? null : breakpoints.get(NodeInFile.of(event.node()));
            if (breakpoint != null && breakpoint.isFor(trace.agent.id())) {
                for (String on : event.occasions()) {
                    if (breakpoint.on().contains(on)) {
                        return new Stop(trace.agent.id(), event.node(), on);
                    }
                }
            }
        }
        return null;
    }
}
