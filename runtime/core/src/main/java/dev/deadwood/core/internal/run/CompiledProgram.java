package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Program;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.MemorySize;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program with its code. Any number of agents share it.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class CompiledProgram<G> implements Program<G> {
    /** The agent of a run that has none. */
    static final AgentState<?> NOBODY = new ProgramLinker(Linker.NONE, Linker.NONE)
            .link(new ProgramData("", null, null, Map.of(), List.of(), List.of(), MemorySize.NONE, Set.of(), Map.of()))
            .newAgent(0, "");

    final Inbox[] inboxes;
    final ProgramContext context;

    /** The memory of a new agent. */
    final Memory start;

    private final @Nullable CompiledProgram<?> base;
    private final @Nullable CompiledNode root;
    private final Linker bindings;
    private final String tree;
    private final HotTree hotTree;
    private final int firstFlag;

    /* These three hold only the nodes that it adds to its base's. */
    private final @Nullable CompiledNode[] nodeByFlag;
    private final Map<String, CompiledNode> nodeByPath = new HashMap<>();
    private final List<CompiledNode> remembering;

    private final Map<String, Slot> keys = new TreeMap<>();
    private final Map<String, Slot> keyByName;
    private final Map<String, Inbox> inboxByEvent = new HashMap<>();
    private final Map<String, InstantTree> instantTrees = new HashMap<>();
    private final PublishedVariables variables;

    /** {@code ownRoot} is null if the root is that of the base. */
    CompiledProgram(
            ProgramData data,
            @Nullable CompiledProgram<?> base,
            @Nullable CompiledNode ownRoot,
            Map<String, CompiledNode> instantRoots,
            List<CompiledNode> nodes,
            int cellCount,
            CodeLookup code) {
        this.base = base;
        context = code.context;
        bindings = code.game;
        tree = data.tree();
        root = ownRoot == null && base != null ? base.root : ownRoot;
        hotTree = ownRoot == null && base != null ? base.hotTree : new HotTree(new CodeLink(this, code));
        firstFlag = data.base() == null ? 0 : data.base().size().flags();
        nodeByFlag = new CompiledNode[data.size().flags() - firstFlag];
        for (CompiledNode node : nodes) {
            nodeByFlag[node.flag - firstFlag] = node;
            nodeByPath.put(node.info().path(), node);
        }
        remembering = nodes.stream().filter(NamedCell::anyLasting).collect(toList());
        start = new Memory(data.size(), cellCount);
        if (base != null) {
            inherit(base);
        }
        addMemory(data);
        instantRoots.forEach((path, node) -> instantTrees.put(path, InstantTree.of(path, node, keys)));
        keyByName = new HashMap<>(keys);
        inboxes = inboxByEvent.values().toArray(new Inbox[0]);
        variables = new PublishedVariables(keys.values());
    }

    private void inherit(CompiledProgram<?> from) {
        System.arraycopy(from.start.words, 0, start.words, 0, from.start.words.length);
        System.arraycopy(from.start.references, 0, start.references, 0, from.start.references.length);
        keys.putAll(from.keys);
        keys.keySet().removeIf(ProgramData::isVariablePath);
        inboxByEvent.putAll(from.inboxByEvent);
        instantTrees.putAll(from.instantTrees);
    }

    private void addMemory(ProgramData data) {
        for (ProgramData.Key key : data.keys()) {
            keys.put(key.slot().name(), key.slot());
            start.write(key.slot(), key.start());
        }
        for (Inbox inbox : data.inboxes()) {
            inboxByEvent.put(inbox.event(), inbox);
            Stream.of(inbox.postedValue(), inbox.value())
                    .filter(Objects::nonNull)
                    .forEach(slot -> start.write(slot, slot.type().blank()));
        }
    }

    @Override
    public AgentState<G> newAgent(long id, G owner) {
        return new AgentState<>(id, owner, this);
    }

    @Override
    public int memoryBytes() {
        return start.bytes();
    }

    /** The name of its tree; empty if it has none of its own. */
    public String tree() {
        return tree;
    }

    /** The game's code that it was linked with. */
    public Linker bindings() {
        return bindings;
    }

    public GameValues values() {
        return context.values();
    }

    /** The blackboard keys, sorted. Those of a subtree are named {@code subtreeNodeId/key}. */
    public Map<String, Slot> keys() {
        return Collections.unmodifiableMap(keys);
    }

    /** A key of the blackboard. Looking it up once saves doing so on each read and write. */
    public Slot key(String name) {
        Slot slot = keyByName.get(name);
        if (slot == null) {
            throw new IllegalArgumentException(
                    (root == null ? "This program" : root.info().file()) + " has no key `" + name + "`. "
                            + Hints.choose(name, keys.keySet(), say("Add it to the blackboard.")));
        }
        return slot;
    }

    public PublishedVariables variables() {
        return variables;
    }

    /** The tree that was compiled in under this path, beside the brain. */
    public @Nullable InstantTree instantTree(String path) {
        return instantTrees.get(path);
    }

    /** Only a program for expressions alone, such as a loot table's, has none. */
    public CompiledNode root() {
        return requireNonNull(root);
    }

    /** The generated code of its root's tree, which it shares with every program that has that root. */
    public HotTree hotTree() {
        return hotTree;
    }

    public boolean hasInboxes() {
        return inboxes.length > 0;
    }

    /** Every node, those of instant trees included, in no order. */
    public List<CompiledNode> nodes() {
        return withBase(program -> program.nodeByPath.values());
    }

    public @Nullable CompiledNode node(String path) {
        CompiledNode own = nodeByPath.get(path);
        return own != null || base == null ? own : base.node(path);
    }

    CompiledNode node(int flag) {
        return flag < firstFlag ? requireNonNull(base).node(flag) : requireNonNull(nodeByFlag[flag - firstFlag]);
    }

    /** The nodes that have state even while they do not run. */
    List<CompiledNode> remembering() {
        return withBase(program -> program.remembering);
    }

    @Nullable
    Inbox inbox(String event) {
        return inboxByEvent.get(event);
    }

    private List<CompiledNode> withBase(Function<CompiledProgram<?>, Collection<CompiledNode>> part) {
        List<CompiledNode> all = new ArrayList<>();
        for (CompiledProgram<?> program = this; program != null; program = program.base) {
            all.addAll(part.apply(program));
        }
        return all;
    }
}
