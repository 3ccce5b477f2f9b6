package dev.deadwood.core.internal.run;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Program;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.problem.Hints;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A tree and its subtrees, compiled and bound to a game's code. Immutable, and shared by any number of agents.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class CompiledProgram<G> implements Program<G> {
    final Inbox[] inboxes;
    final long[] firstWords;
    final Object[] firstReferences;

    /** As large as the part of an agent's memory that others may read. */
    final SharedMemory shared;

    private final CompiledNode root;
    private final Map<String, InstantTree> instantTrees;
    private final Map<String, CompiledNode> nodes = new HashMap<>();
    private final List<CompiledNode> remembering;
    private final Map<String, List<MemoryCell>> cells;
    private final Map<String, Slot> keys;
    private final Map<String, Inbox> inboxByEvent;

    CompiledProgram(
            CompiledNode root,
            List<CompiledNode> nodes,
            Map<String, List<MemoryCell>> cells,
            Map<String, Slot> keys,
            Map<String, Inbox> inboxes,
            Map<String, InstantTree> instantTrees,
            SharedMemory first,
            SharedMemory shared) {
        this.instantTrees = Map.copyOf(instantTrees);
        this.shared = shared;
        this.root = root;
        this.cells = new HashMap<>(cells);
        nodes.forEach(node -> this.nodes.put(node.info().path(), node));
        this.remembering = nodes.stream()
                .filter(node -> cells(node).stream().anyMatch(MemoryCell::lasting))
                .toList();
        this.keys = Collections.unmodifiableMap(new LinkedHashMap<>(keys));
        this.inboxByEvent = Map.copyOf(inboxes);
        this.inboxes = inboxes.values().toArray(Inbox[]::new);
        this.firstWords = first.words();
        this.firstReferences = first.references();
    }

    @Override
    public AgentState<G> newAgent(int id, G owner) {
        return new AgentState<>(id, owner, this);
    }

    /** The blackboard keys, sorted. Those of a subtree are named {@code subtreeNodeId/key}. */
    public Map<String, Slot> keys() {
        return keys;
    }

    /** A key of the blackboard. Looking it up once saves doing so on each read and write. */
    public Slot key(String name) {
        Slot slot = keys.get(name);
        if (slot == null) {
            throw new IllegalArgumentException(root.info().file() + " has no key `" + name + "`. "
                    + Hints.choose(name, keys.keySet(), say("Add it to the blackboard.")));
        }
        return slot;
    }

    /** The tree that was compiled in under this name, beside the brain. */
    public @Nullable InstantTree instantTree(String name) {
        return instantTrees.get(name);
    }

    public CompiledNode root() {
        return root;
    }

    /** Every node, those of instant trees included, in no order. */
    public Collection<CompiledNode> nodes() {
        return Collections.unmodifiableCollection(nodes.values());
    }

    @Override
    public int memoryBytes() {
        return Long.BYTES * firstWords.length + Integer.BYTES * firstReferences.length;
    }

    public @Nullable CompiledNode node(String path) {
        return nodes.get(path);
    }

    /** The nodes that have state even while they do not run. */
    List<CompiledNode> remembering() {
        return remembering;
    }

    List<MemoryCell> cells(CompiledNode node) {
        return cells.getOrDefault(node.info().path(), List.of());
    }

    @Nullable
    Inbox inbox(String event) {
        return inboxByEvent.get(event);
    }
}
