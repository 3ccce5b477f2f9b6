package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;

/** Converts an agent's memory to and from JSON by name, so that its state survives a change of program. */
final class NamedState {
    private NamedState() {}

    /** A cell of a node's ops or of its code, as a whole number. */
    private record SavedCell(
            String name,
            boolean isFlag,
            boolean lasting,
            ToLongFunction<Memory> reader,
            ObjLongConsumer<Memory> writer) {}

    static boolean hasLastingCells(CompiledNode node) {
        return node.data().cells().stream().anyMatch(NodeData.CellData::lasting)
                || node.codeCells.stream().anyMatch(MemoryCell::lasting);
    }

    static Json.Obj write(CompiledProgram<?> program, Memory memory) {
        Map<String, Json> keys = new TreeMap<>();
        program.keys().forEach((path, slot) -> {
            Object value = memory.read(slot);
            // A key still at its default is left out, so that it follows an edit of that default.
            if (!value.equals(program.start.read(slot))) {
                keys.put(path, SavedValues.write(slot.type(), value));
            }
        });
        Map<String, Json> events = new TreeMap<>();
        for (Inbox inbox : program.inboxes) {
            Slot slot = inbox.postedValue();
            if (memory.isOn(inbox.posted())) {
                events.put(
                        inbox.event(),
                        slot == null ? Json.Obj.EMPTY : SavedValues.write(slot.type(), memory.read(slot)));
            }
        }
        List<CompiledNode> worthSaving = program.remembering();
        program.root().collectRunning(memory, worthSaving);
        Map<String, Json> nodes = new TreeMap<>();
        for (CompiledNode node : worthSaving) {
            writeNode(node, memory).ifPresent(saved -> nodes.put(node.info().path(), saved));
        }
        return new Json.Obj(Map.of(
                "format", Json.of(Field.FORMAT_VERSION),
                "keys", new Json.Obj(keys),
                "events", new Json.Obj(events),
                "nodes", new Json.Obj(nodes)));
    }

    private static Optional<Json.Obj> writeNode(CompiledNode node, Memory memory) {
        boolean running = memory.isOn(node.flag);
        Map<String, Json> cells = new TreeMap<>();
        for (SavedCell cell : cellsOf(node)) {
            long value = cell.reader().applyAsLong(memory);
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

    /** A new memory for the program, with what it can use of the saved state. */
    static Memory read(Json.Obj saved, CompiledProgram<?> program) {
        if (Field.FORMAT.number(saved) > Field.FORMAT_VERSION) {
            throw new IllegalArgumentException(
                    "This snapshot has format " + saved.get("format") + ", from a newer Deadwood");
        }
        Memory memory = new Memory(program.start);
        program.keys().forEach((path, slot) -> readValue(saved.object("keys").object(path), slot, memory));
        for (Inbox inbox : program.inboxes) {
            if (saved.object("events").get(inbox.event()) instanceof Json.Obj event) {
                memory.turn(inbox.posted(), true);
                if (inbox.postedValue() != null) {
                    readValue(event, inbox.postedValue(), memory);
                }
            }
        }
        Set<String> survivors = survivors(saved, program);
        for (String path : saved.object("nodes").members().keySet()) {
            CompiledNode node = program.node(path);
            Json.Obj state = saved.object("nodes").object(path);
            if (node != null && state.text("type").equals(node.info().type())) {
                readNode(state, node, survivors.contains(path), memory);
            }
        }
        return memory;
    }

    private static void readNode(Json.Obj state, CompiledNode node, boolean running, Memory memory) {
        memory.turn(node.flag, running);
        for (SavedCell cell : cellsOf(node)) {
            String value = state.object("cells").text(cell.name());
            if (!value.isEmpty() && (running || cell.lasting())) {
                cell.writer().accept(memory, Long.parseLong(value));
            }
        }
    }

    private static void readValue(Json.Obj saved, Slot slot, Memory memory) {
        SavedValues.read(saved, slot.type()).ifPresent(value -> memory.write(slot, value));
    }

    /**
     * The paths of the running nodes that can go on in {@code program}: those with the same type, under the same
     * surviving parent, whose timers and counters were all saved.
     */
    static Set<String> survivors(Json.Obj saved, CompiledProgram<?> program) {
        Set<String> survivors = new HashSet<>();
        collectSurvivors(program.root(), saved.object("nodes"), survivors);
        return survivors;
    }

    private static void collectSurvivors(CompiledNode node, Json.Obj nodes, Set<String> survivors) {
        Json.Obj state = nodes.object(node.info().path());
        boolean survives = state.text("type").equals(node.info().type())
                && !node.data().signature().kind().isInstant()
                && Json.of(node.info().parent()).equals(state.get("runningUnder"))
                && cellsOf(node).stream()
                        .allMatch(cell -> cell.isFlag() || state.object("cells").get(cell.name()) != null);
        if (survives) {
            survivors.add(node.info().path());
            node.children().forEach(child -> collectSurvivors(child, nodes, survivors));
        }
    }

    private static List<SavedCell> cellsOf(CompiledNode node) {
        List<SavedCell> cells = new ArrayList<>();
        for (NodeData.CellData cell : node.data().cells()) {
            int at = cell.index();
            if (cell.isFlag()) {
                cells.add(new SavedCell(
                        cell.name(),
                        true,
                        cell.lasting(),
                        memory -> memory.isOn(at) ? 1 : 0,
                        (memory, value) -> memory.turn(at, value != 0)));
            } else {
                cells.add(new SavedCell(
                        cell.name(),
                        false,
                        cell.lasting(),
                        memory -> (long) memory.words[at],
                        (memory, value) -> memory.words[at] = (double) value));
            }
        }
        for (MemoryCell cell : node.codeCells) {
            int at = cell.index();
            cells.add(new SavedCell(
                    cell.name(),
                    cell.isFlag(),
                    cell.lasting(),
                    memory -> memory.cells[at],
                    (memory, value) -> memory.cells[at] = value));
        }
        return cells;
    }
}
