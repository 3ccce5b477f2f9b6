package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries agents' state from a program to an edited one, by name. Names are matched once, however many agents there are. */
public final class ProgramChange {
    final CompiledProgram<?> from;
    final CompiledProgram<?> to;

    private final List<Pair<Slot>> keys = new ArrayList<>();
    private final List<Pair<Inbox>> inboxes = new ArrayList<>();
    private final List<NodeChange> remembering = new ArrayList<>();

    /** By the old node's flag, as they are needed. */
    private final @Nullable NodeChange[] nodes;

    private record Pair<T>(T old, T edited) {}

    /** {@code edited} is null if no node has the old one's path and type. */
    private record NodeChange(@Nullable CompiledNode edited, boolean canRunOn, List<Pair<NamedCell>> cells) {}

    /** Finds the changes from any number of programs, each once. */
    public static final class Cache {
        private final Map<List<CompiledProgram<?>>, ProgramChange> known = new HashMap<>();

        public ProgramChange between(CompiledProgram<?> from, CompiledProgram<?> to) {
            return known.computeIfAbsent(List.of(from, to), same -> new ProgramChange(from, to));
        }
    }

    public ProgramChange(CompiledProgram<?> from, CompiledProgram<?> to) {
        this.from = from;
        this.to = to;
        nodes = new NodeChange[from.start.flags.length * Integer.SIZE];
        from.keys().forEach((path, old) -> {
            Slot edited = to.keys().get(path);
            if (edited != null && hasSameType(old, edited)) {
                keys.add(new Pair<>(old, edited));
            }
        });
        for (Inbox old : from.inboxes) {
            Inbox edited = to.inbox(old.event());
            if (edited != null) {
                inboxes.add(new Pair<>(old, edited));
            }
        }
        from.remembering().forEach(node -> remembering.add(changeOf(node)));
    }

    public boolean isBetween(CompiledProgram<?> old, CompiledProgram<?> edited) {
        return from == old && to == edited;
    }

    /** Whether a running node goes on in the edited program, if its parent does. */
    boolean canRunOn(CompiledNode old) {
        return changeOf(old).canRunOn;
    }

    /** A memory for the edited program. */
    Memory carry(Memory old) {
        Memory moved = new Memory(to.start);
        for (Pair<Slot> key : keys) {
            // A key still at its default follows an edit of that default.
            if (!old.holdsSameAs(from.start, key.old)) {
                carryValue(old, key.old, moved, key.edited);
            }
        }
        for (Pair<Inbox> inbox : inboxes) {
            if (old.isOn(inbox.old.posted())) {
                moved.turn(inbox.edited.posted(), true);
                Slot before = inbox.old.postedValue();
                Slot after = inbox.edited.postedValue();
                if (before != null && after != null && hasSameType(before, after)) {
                    carryValue(old, before, moved, after);
                }
            }
        }
        for (NodeChange node : remembering) {
            for (Pair<NamedCell> cell : node.cells) {
                if (cell.old.lasting() && cell.edited.lasting()) {
                    cell.edited.set(moved, cell.old.get(old));
                }
            }
        }
        carryRunning(from.root(), old, moved);
        return moved;
    }

    /** The schedule, with the waiting events that the edited program listens for. */
    AgentSchedule carry(AgentSchedule old) {
        AgentSchedule moved = old.copy();
        moved.waiting.clear();
        for (AgentSchedule.Event event : old.waiting) {
            Inbox inbox = to.inbox(event.name());
            if (inbox != null) {
                Slot before = requireNonNull(from.inbox(event.name())).postedValue();
                Slot after = inbox.postedValue();
                boolean fits = event.value() != null && before != null && after != null && hasSameType(before, after);
                Object value = fits
                        ? Values.convert(event.value(), requireNonNull(after).type())
                                .orElse(null)
                        : null;
                moved.queue(new AgentSchedule.Event(event.name(), value));
            }
        }
        return moved;
    }

    /** Whether the leaf at a path keeps its state object, given the memory that {@link #carry} made. */
    boolean keepsState(String path, Memory moved) {
        CompiledNode old = from.node(path);
        CompiledNode edited = old == null ? null : changeOf(old).edited;
        return edited != null && edited.keepsState(moved);
    }

    private void carryRunning(CompiledNode node, Memory old, Memory moved) {
        if (!old.isOn(node.flag) || !canRunOn(node)) {
            return;
        }
        NodeChange change = changeOf(node);
        moved.turn(requireNonNull(change.edited).flag, true);
        for (Pair<NamedCell> cell : change.cells) {
            cell.edited.set(moved, cell.old.get(old));
        }
        for (int i = 0; i < node.childCount; i++) {
            carryRunning(node.below[i], old, moved);
        }
    }

    private NodeChange changeOf(CompiledNode old) {
        NodeChange known = nodes[old.flag];
        if (known == null) {
            known = match(old);
            nodes[old.flag] = known;
        }
        return known;
    }

    private NodeChange match(CompiledNode old) {
        NodeInfo info = old.info();
        CompiledNode edited = to.node(info.path());
        if (edited == null || !edited.info().type().equals(info.type())) {
            return new NodeChange(null, false, List.of());
        }
        Map<String, NamedCell> oldCells = new HashMap<>();
        old.namedCells().forEach(cell -> oldCells.put(cell.name(), cell));
        List<Pair<NamedCell>> cells = new ArrayList<>();
        for (NamedCell cell : edited.namedCells()) {
            NamedCell before = oldCells.get(cell.name());
            if (before != null) {
                cells.add(new Pair<>(before, cell));
            }
        }
        // A child may have become a hook of the same parent.
        CompiledNode parent = to.node(info.parent());
        boolean isChild =
                edited == to.root() || (parent != null && parent.children().contains(edited));
        return new NodeChange(
                edited,
                isChild && NamedCell.canRunOn(edited, info.type(), info.parent(), oldCells::containsKey),
                cells);
    }

    /** An enum of the same name may have lost values. */
    private static void carryValue(Memory old, Slot before, Memory moved, Slot after) {
        int words = Slot.words(after.type());
        if (words > 0) {
            System.arraycopy(old.words, before.index(), moved.words, after.index(), words);
        } else {
            Values.convert(old.read(before), after.type()).ifPresent(value -> moved.write(after, value));
        }
    }

    private static boolean hasSameType(Slot old, Slot edited) {
        return old.type().toString().equals(edited.type().toString());
    }
}
