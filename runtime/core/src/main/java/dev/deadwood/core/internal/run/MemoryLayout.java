package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.value.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Hands out the places in an agent's memory while a program is compiled. */
public final class MemoryLayout {
    private final Map<String, Slot> keys = new TreeMap<>();
    private final Map<Slot, Object> initial = new LinkedHashMap<>();
    private final Map<String, Inbox> inboxes = new TreeMap<>();
    private final Map<String, List<MemoryCell>> cells = new HashMap<>();
    private final List<CompiledNode> nodes = new ArrayList<>();
    private final Map<String, InstantTree> instantTrees = new TreeMap<>();
    private int words = 1;
    private int references;
    private int bitWord;
    private int bitsUsed;
    private boolean finished;
    private int sharedWords;
    private int sharedReferences;

    public BitRange bits(int count) {
        if (bitsUsed + count > Long.SIZE) {
            BitRange fresh = new BitRange(words, 0, count);
            words += (count + Long.SIZE - 1) / Long.SIZE;
            bitWord = words - 1;
            bitsUsed = count > Long.SIZE ? Long.SIZE : count;
            return fresh;
        }
        bitsUsed += count;
        return new BitRange(bitWord, bitsUsed - count, count);
    }

    public MemoryCell word(NodeInfo node, String name, boolean lasting) {
        return own(node, new MemoryCell(name, words++, -1, lasting));
    }

    /** A word of a task, which it shares with the other tasks that cannot run with it. */
    public MemoryCell word(NodeInfo node, String name, SharedSlots slots) {
        return own(
                node,
                new MemoryCell(
                        name,
                        slots.word(cells.getOrDefault(node.path(), List.of()).size(), () -> words++),
                        -1,
                        false));
    }

    public MemoryCell flag(NodeInfo node, String name) {
        return own(node, bits(1).cell(0, name));
    }

    private MemoryCell own(NodeInfo node, MemoryCell cell) {
        cells.computeIfAbsent(node.path(), path -> new ArrayList<>()).add(cell);
        return cell;
    }

    /** A blackboard key, under its path as {@link NodeInfo#path(String, String)} makes it. */
    public Slot key(String path, Type type, Object value) {
        Slot slot = slot(path, type, value);
        keys.put(path, slot);
        return slot;
    }

    /** Where an event arrives. Only events that the program listens for take memory. */
    public Inbox inbox(String event, @Nullable Type type) {
        return inboxes.computeIfAbsent(
                event,
                name -> new Inbox(
                        name,
                        bits(1).cell(0, name),
                        bits(1).cell(0, name),
                        type == null ? null : slot(name, type, type.blank()),
                        type == null ? null : slot(name, type, type.blank())));
    }

    /** Once the program is finished, an expression that a debugger adds cannot make it listen for more. */
    public boolean canReceive(String event) {
        return !finished || inboxes.containsKey(event);
    }

    private Slot slot(String name, Type type, Object value) {
        int size = Slot.words(type);
        Slot slot = new Slot(name, type, size == 0 ? references++ : words);
        words += size;
        initial.put(slot, value);
        return slot;
    }

    /** Registers a node, after those below it. */
    public void add(CompiledNode node) {
        nodes.add(node);
    }

    /** Marks the keys so far as those that other agents may read; see {@link AgentState#publish}. */
    public void share() {
        sharedWords = words;
        sharedReferences = references;
    }

    /** Registers a tree that runs to its end at once, with all the keys below the path {@code name}. */
    public void addInstantTree(String name, CompiledNode root) {
        String prefix = name + "/";
        Map<String, Slot> own = new TreeMap<>();
        keys.forEach((path, slot) -> {
            if (path.startsWith(prefix)) {
                own.put(path.substring(prefix.length()), slot);
            }
        });
        instantTrees.put(name, new InstantTree(root, own));
    }

    public <G> CompiledProgram<G> finish(CompiledNode root) {
        finished = true;
        long[] firstWords = new long[words];
        Object[] firstReferences = new Object[references];
        initial.forEach((slot, value) -> slot.set(firstWords, firstReferences, value));
        return new CompiledProgram<>(
                root,
                nodes,
                cells,
                keys,
                inboxes,
                instantTrees,
                new SharedMemory(firstWords, firstReferences),
                new SharedMemory(new long[sharedWords], new Object[sharedReferences]));
    }
}
