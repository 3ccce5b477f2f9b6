package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Converts a snapshot to and from JSON by name, so that it can be restored in another process, language or version of the tree. */
final class NamedState {
    private final CompiledProgram<?> program;
    private final GameValues values;
    private final Memory memory;

    private NamedState(CompiledProgram<?> program, Memory memory) {
        this.program = program;
        this.memory = memory;
        values = program.values();
    }

    static Json.Obj write(MemorySnapshot snapshot) {
        NamedState state = new NamedState(snapshot.program, snapshot.memory);
        return ExactJson.object(
                "format", Field.FORMAT_VERSION,
                "keys", state.writeKeys(),
                "events", state.writeEvents(),
                "nodes", state.writeNodes(),
                "states", snapshot.states.isEmpty() ? null : snapshot.states,
                "schedule", Optional.ofNullable(snapshot.schedule).map(state::writeSchedule));
    }

    /** A snapshot of the program, with what it can use of the saved state. Throws an {@link IllegalArgumentException} if that is none. */
    static MemorySnapshot read(Json.Obj saved, CompiledProgram<?> program) {
        if (Field.FORMAT.number(saved) > Field.FORMAT_VERSION) {
            throw new IllegalArgumentException(
                    "This snapshot has format " + saved.get("format") + ", from a newer Deadwood");
        }
        for (String part : List.of("keys", "events", "nodes")) {
            if (!(saved.get(part) instanceof Json.Obj)) {
                throw new IllegalArgumentException("This is not a snapshot of an agent: it has no `" + part + "`");
            }
        }
        NamedState state = new NamedState(program, new Memory(program.start));
        program.keys()
                .forEach((path, slot) -> state.readValue(saved.object("keys").object(path), slot));
        state.readEvents(saved.object("events"));
        state.readNodes(saved.object("nodes"));
        Map<String, Json.Obj> states = new TreeMap<>();
        for (String path : saved.object("states").members().keySet()) {
            CompiledNode node = program.node(path);
            if (node != null && node.keepsState(state.memory)) {
                states.put(path, saved.object("states").object(path));
            }
        }
        AgentSchedule schedule = saved.get("schedule") instanceof Json.Obj json ? state.readSchedule(json) : null;
        return new MemorySnapshot(program, state.memory, states, schedule);
    }

    private Map<String, Json> writeKeys() {
        Map<String, Json> keys = new TreeMap<>();
        program.keys().forEach((path, slot) -> {
            Object value = memory.read(slot);
            // A key still at its default is left out, so that it follows an edit of that default.
            if (!value.equals(program.start.read(slot))) {
                keys.put(path, values.write(slot.type(), value));
            }
        });
        return keys;
    }

    private Map<String, Json> writeEvents() {
        Map<String, Json> events = new TreeMap<>();
        for (Inbox inbox : program.inboxes) {
            if (memory.isOn(inbox.posted())) {
                Slot slot = inbox.postedValue();
                events.put(inbox.event(), slot == null ? Json.Obj.EMPTY : values.write(slot.type(), memory.read(slot)));
            }
        }
        return events;
    }

    private Map<String, Json> writeNodes() {
        List<CompiledNode> worthSaving = program.remembering();
        program.root().collectRunning(memory, worthSaving);
        Map<String, Json> nodes = new TreeMap<>();
        for (CompiledNode node : worthSaving) {
            boolean running = memory.isOn(node.flag);
            Map<String, String> cells = new TreeMap<>();
            for (NamedCell cell : node.namedCells()) {
                // Written as text, because many JSON readers round a 64-bit number.
                if (running || (cell.lasting() && cell.get(memory) != 0)) {
                    cells.put(cell.name(), Long.toString(cell.get(memory)));
                }
            }
            NodeInfo info = node.info();
            if (running || !cells.isEmpty()) {
                nodes.put(
                        info.path(),
                        ExactJson.object(
                                "type", info.type(), "cells", cells, "runningUnder", running ? info.parent() : null));
            }
        }
        return nodes;
    }

    private Json writeSchedule(AgentSchedule schedule) {
        List<Json> waiting = new ArrayList<>();
        for (AgentSchedule.Event event : schedule.waiting) {
            Slot slot = requireNonNull(program.inbox(event.name())).postedValue();
            Object value = event.value();
            Json.Obj carried = slot == null || value == null ? Json.Obj.EMPTY : values.write(slot.type(), value);
            waiting.add(carried.with("event", event.name()));
        }
        return ExactJson.object(
                "interval", schedule.interval,
                "phase", schedule.phase,
                "paused", schedule.paused,
                "elapsed", schedule.elapsed,
                "waiting", waiting);
    }

    private void readEvents(Json.Obj events) {
        for (Inbox inbox : program.inboxes) {
            if (events.get(inbox.event()) instanceof Json.Obj event) {
                memory.turn(inbox.posted(), true);
                if (inbox.postedValue() != null) {
                    readValue(event, inbox.postedValue());
                }
            }
        }
    }

    private void readNodes(Json.Obj nodes) {
        markSurvivors(program.root(), nodes);
        for (String path : nodes.members().keySet()) {
            CompiledNode node = program.node(path);
            Json.Obj state = nodes.object(path);
            if (node != null && state.text("type").equals(node.info().type())) {
                for (NamedCell cell : node.namedCells()) {
                    String value = state.object("cells").text(cell.name());
                    if (!value.isEmpty() && (memory.isOn(node.flag) || cell.lasting())) {
                        cell.set(memory, Long.parseLong(value));
                    }
                }
            }
        }
    }

    private void markSurvivors(CompiledNode node, Json.Obj nodes) {
        Json.Obj state = nodes.object(node.info().path());
        if (state.get("runningUnder") instanceof Json.Str parent
                && NamedCell.canRunOn(
                        node,
                        state.text("type"),
                        parent.value(),
                        cell -> state.object("cells").get(cell) != null)) {
            memory.turn(node.flag, true);
            node.children().forEach(child -> markSurvivors(child, nodes));
        }
    }

    private AgentSchedule readSchedule(Json.Obj saved) {
        AgentSchedule schedule = new AgentSchedule();
        schedule.interval = (int) saved.number("interval", 0);
        schedule.phase = (int) saved.number("phase", 0);
        schedule.paused = saved.flag("paused");
        schedule.elapsed = (long) saved.number("elapsed", 0);
        if (schedule.phase < 0 || schedule.phase >= schedule.interval || schedule.elapsed < 0) {
            throw new IllegalArgumentException("This snapshot's schedule is damaged");
        }
        for (Json.Obj event : saved.objects("waiting")) {
            Inbox inbox = program.inbox(event.text("event"));
            if (inbox != null) {
                Slot slot = inbox.postedValue();
                Object value =
                        slot == null ? null : values.read(event, slot.type()).orElse(null);
                schedule.queue(new AgentSchedule.Event(inbox.event(), value));
            }
        }
        return schedule;
    }

    private void readValue(Json.Obj saved, Slot slot) {
        values.read(saved, slot.type()).ifPresent(value -> memory.write(slot, value));
    }
}
