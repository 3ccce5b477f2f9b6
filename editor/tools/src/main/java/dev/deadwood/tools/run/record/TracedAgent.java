package dev.deadwood.tools.run.record;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.internal.NodeEvent;
import dev.deadwood.debug.internal.ValueTag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One agent's part of a tick. Most are never looked at again, so all but the start is read only when it is asked for. */
public final class TracedAgent {
    /** Messages and lists lie no deeper than this. */
    private static final int DEEPEST = 200;

    /** A sentence that lists a node's arguments lies one deeper for each, so any more are left out. */
    private static final int MOST_ARGUMENTS = 100;

    private static final List<ValueTag> TAGS = List.of(ValueTag.values());
    private static final List<NodeEvent.Kind> KINDS = List.of(NodeEvent.Kind.values());
    private static final List<Status> STATUSES = List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING);

    private final AgentSummary agent;
    private final @Nullable CompiledProgram<?> program;
    private final Decoder rest;
    private final GameIds ids;

    /**
     * What it did. A node that the files lack is left out.
     *
     * @param values those that have changed within the segment, by a key's path or as {@code self.} and an attribute's name
     */
    public record Details(List<CompiledNode> running, Map<String, Object> values, List<NodeEvent> events) {}

    private TracedAgent(AgentSummary agent, @Nullable CompiledProgram<?> program, Decoder rest, GameIds ids) {
        this.agent = agent;
        this.program = program;
        this.rest = rest;
        this.ids = ids;
    }

    static TracedAgent read(Decoder in, GameFiles files, boolean hasCreatures, GameIds ids) {
        AgentSummary agent = AgentSummary.read(in, ids);
        return new TracedAgent(agent, files.program(agent.kind(), hasCreatures).orElse(null), in, ids);
    }

    public AgentSummary agent() {
        return agent;
    }

    /** Null if the files have no such kind. */
    public @Nullable CompiledProgram<?> program() {
        return program;
    }

    public Details details() {
        Decoder in = rest.copy();
        Set<CompiledNode> running = new LinkedHashSet<>();
        for (int left = in.readCount(); left > 0; left--) {
            Optional.ofNullable(node(in.readText())).ifPresent(running::add);
        }
        Map<String, Object> values = new LinkedHashMap<>();
        for (int left = in.readCount(); left > 0; left--) {
            values.put(in.readText(), value(in, 0));
        }
        List<NodeEvent> events = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            Optional.ofNullable(event(in)).ifPresent(events::add);
        }
        return new Details(List.copyOf(running), values, events);
    }

    private @Nullable CompiledNode node(String path) {
        return program == null ? null : program.node(path);
    }

    private @Nullable NodeEvent event(Decoder in) {
        int head = in.readByte();
        NodeEvent.Kind kind = KINDS.get(head & 7);
        CompiledNode node = node(in.readText());
        Status status = null;
        Message why = null;
        Map<String, ShownValue> arguments = Map.of();
        switch (kind) {
            case RETURN -> status = in.oneOf(STATUSES, ((head >> 4) - 1) & 0xff);
            case REFUSE, NOTE, UNMET -> why = message(in);
            case ADMIT -> arguments = arguments(in);
            case VISIT, FORCE, HALT -> {}
        }
        return node == null ? null : new NodeEvent(kind, node, (head & 8) != 0, status, why, arguments);
    }

    private Message message(Decoder in) {
        if (value(in, 0) instanceof Message message) {
            return message;
        }
        throw BadRecordException.damaged();
    }

    private Map<String, ShownValue> arguments(Decoder in) {
        int count = in.readCount();
        Map<String, ShownValue> arguments = count == 0 ? Map.of() : new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            String name = in.readText();
            Object value = value(in, 0);
            if (i < MOST_ARGUMENTS) {
                arguments.put(name, new ShownValue(value));
            }
        }
        return arguments;
    }

    private Object value(Decoder in, int depth) {
        if (depth > DEEPEST) {
            throw BadRecordException.damaged();
        }
        return switch (in.oneOf(TAGS, in.readByte())) {
            case FALSE -> false;
            case TRUE -> true;
            case NUMBER -> in.readDouble();
            case STRING -> in.readString();
            case POINT -> new Point(in.readDouble(), in.readDouble(), in.readDouble());
            case ENTITY -> new Entity(ids.numberOf(in.readId()));
            case LIST -> in.readList(() -> value(in, depth + 1));
            case MESSAGE -> new Message(in.readText(), in.readList(() -> value(in, depth + 1)));
            case NODE -> {
                String path = in.readText();
                yield Objects.<Object>requireNonNullElse(node(path), path);
            }
            case SHOWN -> new ShownValue(value(in, depth + 1));
        };
    }
}
