package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.json.Json;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Converts an agent's memory to and from JSON by name, so that its state survives a change of program. */
final class NamedState {
    private NamedState() {}

    static Json.Obj write(MemorySnapshot snapshot) {
        CompiledProgram<?> program = snapshot.program;
        Map<String, Json> keys = new TreeMap<>();
        program.keys().forEach((path, slot) -> {
            Object value = slot.get(snapshot.words, snapshot.references);
            // A key still at its default is left out, so that it follows an edit of that default.
            if (!value.equals(slot.get(program.firstWords, program.firstReferences))) {
                keys.put(path, SavedValues.write(slot.type(), value));
            }
        });
        Map<String, Json> events = new TreeMap<>();
        for (Inbox inbox : program.inboxes) {
            Slot slot = inbox.postedValue();
            if (inbox.posted().read(snapshot.words) != 0) {
                events.put(
                        inbox.event(),
                        slot == null
                                ? Json.Obj.EMPTY
                                : SavedValues.write(slot.type(), slot.get(snapshot.words, snapshot.references)));
            }
        }
        Map<String, Json> nodes = new TreeMap<>();
        for (CompiledNode node : worthSaving(snapshot)) {
            writeNode(node, snapshot).ifPresent(saved -> nodes.put(node.info().path(), saved));
        }
        return new Json.Obj(Map.of(
                "format",
                Json.of(Field.FORMAT_VERSION),
                "keys",
                new Json.Obj(keys),
                "events",
                new Json.Obj(events),
                "nodes",
                new Json.Obj(nodes)));
    }

    private static Set<CompiledNode> worthSaving(MemorySnapshot snapshot) {
        Set<CompiledNode> nodes = new HashSet<>(snapshot.program.remembering());
        snapshot.program.root().collectRunning(snapshot.words, nodes);
        return nodes;
    }

    private static Optional<Json.Obj> writeNode(CompiledNode node, MemorySnapshot snapshot) {
        boolean running = node.runningBit().read(snapshot.words) != 0;

        Map<String, Json> cells = new TreeMap<>();
        for (MemoryCell cell : snapshot.program.cells(node)) {
            long value = cell.read(snapshot.words);
            // Written as text, because many JSON readers round a 64-bit number.
            if (running || (cell.lasting() && value != 0)) {
                cells.put(cell.name(), Json.of(Long.toString(value)));
            }
        }
        if (!running && cells.isEmpty()) {
            return Optional.empty();
        }
        Json.Obj saved = Json.Obj.EMPTY.with("type", node.info().type()).with("cells", new Json.Obj(cells));
        return Optional.of(running ? saved.with("runningUnder", node.info().parent()) : saved);
    }

    static void read(Json.Obj saved, CompiledProgram<?> program, long[] words, Object[] references) {
        if (Field.FORMAT.number(saved) > Field.FORMAT_VERSION) {
            throw new IllegalArgumentException(
                    "This snapshot has format " + saved.get("format") + ", from a newer Deadwood");
        }
        program.keys().forEach((path, slot) -> readValue(saved.object("keys").object(path), slot, words, references));
        for (Inbox inbox : program.inboxes) {
            if (saved.object("events").get(inbox.event()) instanceof Json.Obj event) {
                inbox.posted().write(words, 1);
                if (inbox.postedValue() != null) {
                    readValue(event, inbox.postedValue(), words, references);
                }
            }
        }
        Set<String> survivors = survivors(saved, program);
        for (CompiledNode node : saved.object("nodes").members().keySet().stream()
                .map(program::node)
                .filter(Objects::nonNull)
                .toList()) {
            Json.Obj state = saved.object("nodes").object(node.info().path());
            boolean running = survivors.contains(node.info().path());
            node.runningBit().write(words, running ? 1 : 0);
            for (MemoryCell cell : program.cells(node)) {
                String value = state.object("cells").text(cell.name());
                if (!value.isEmpty() && state.text("type").equals(node.info().type()) && (running || cell.lasting())) {
                    cell.write(words, Long.parseLong(value));
                }
            }
        }
    }

    private static void readValue(Json.Obj saved, Slot slot, long[] words, Object[] references) {
        SavedValues.read(saved, slot.type()).ifPresent(value -> slot.set(words, references, value));
    }

    /**
     * The paths of the running nodes that can go on in {@code program}: those with the same type, under the same
     * surviving parent, whose timers and counters were all saved.
     */
    static Set<String> survivors(Json.Obj saved, CompiledProgram<?> program) {
        Set<String> survivors = new HashSet<>();
        collectSurvivors(program.root(), saved.object("nodes"), program, survivors);
        return survivors;
    }

    private static void collectSurvivors(
            CompiledNode node, Json.Obj nodes, CompiledProgram<?> program, Set<String> survivors) {
        Json.Obj state = nodes.object(node.info().path());
        boolean survives = state.text("type").equals(node.info().type())
                && Json.of(node.info().parent()).equals(state.get("runningUnder"))
                && program.cells(node).stream()
                        .allMatch(cell -> cell.isBit() || state.object("cells").get(cell.name()) != null);
        if (survives) {
            survivors.add(node.info().path());
            for (CompiledNode child : node.children) {
                collectSurvivors(child, nodes, program, survivors);
            }
        }
    }
}
