package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.flag;
import static dev.deadwood.core.internal.program.Ops.read;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.program.Statements;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers the parts of one node while its tree is compiled. */
final class TreeNodeBuilder implements NodeBuilder {
    final List<TreeNodeBuilder> children = new ArrayList<>();
    final Map<String, TreeNodeBuilder> hooks = new LinkedHashMap<>();

    private final @Nullable TreeNodeBuilder parent;
    private final NodeInfo info;
    private final Cursor at;
    private final @Nullable NodeType type;
    private final NodeArguments given;
    private final NodeScope scope;
    private final MemoryLayout layout;
    private final Position position;
    private final Op entryGuard;
    private final Op whileGuard;
    private final List<NodeData.CellData> cells = new ArrayList<>();
    private final Map<String, Op> words = new HashMap<>(0);
    private Op halt = NOTHING;
    private int locals;
    private boolean takesTime;
    private @Nullable NodeData data;

    /**
     * Where a node is in its parent and in memory.
     *
     * @param group the tasks that cannot run while it does, and so may share its memory
     */
    record Position(int index, int flag, int group) {}

    /** {@code type} is null for a node that has a problem. It only fails, so that compiling can go on and find the others. */
    TreeNodeBuilder(
            @Nullable TreeNodeBuilder parent,
            NodeInfo info,
            Cursor at,
            @Nullable NodeType type,
            NodeArguments given,
            NodeScope scope,
            MemoryLayout layout,
            Position position) {
        this.parent = parent;
        this.info = info;
        this.at = at;
        this.type = type;
        this.given = given;
        this.scope = scope;
        this.layout = layout;
        this.position = position;
        Op when = guard("when");
        whileGuard = guard("while");
        entryGuard = and(when, whileGuard);
        takesTime = type != null && type.takesTime();
    }

    /** Lowers the node, once those below it have been finished. */
    TreeNodeBuilder finish() {
        Op lowered = type == null ? FAILURE : type.lowering().lower(this);
        Op onEntry = markRead(entryGuard);
        Op tick = Statements.isNothing(onEntry)
                ? lowered
                : Statements.block(Statements.ifElse(Statements.ENTERING, onEntry, markRead(whileGuard)), lowered);
        takesTime |= children.stream().anyMatch(TreeNodeBuilder::takesTime);
        NodeInFile source = new NodeInFile(at, type, given.inputs(), scope);
        data = new NodeData(
                info,
                at.object().text("label"),
                position.flag(),
                children.stream().map(TreeNodeBuilder::data).collect(toList()),
                hooks.values().stream().map(TreeNodeBuilder::data).collect(toList()),
                entryGuard,
                whileGuard,
                tick,
                halt,
                List.copyOf(cells),
                signature(),
                source::reasons,
                source);
        return this;
    }

    NodeData data() {
        return requireNonNull(data);
    }

    /** Whether the node can return RUNNING. */
    boolean takesTime() {
        return takesTime;
    }

    @Override
    public Cursor at() {
        return at;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A game's type of the same name is another.
    public boolean is(NodeType other) {
        return type == other;
    }

    @Override
    public boolean has(NodeTrait trait) {
        return type != null && type.has(trait);
    }

    @Override
    public int index() {
        return position.index();
    }

    @Override
    public List<NodeBuilder> children() {
        return Collections.unmodifiableList(children);
    }

    @Override
    public Optional<NodeBuilder> hook(String name) {
        return Optional.ofNullable(hooks.get(name));
    }

    @Override
    public Op entryGuard() {
        return entryGuard;
    }

    @Override
    public Op whileGuard() {
        return whileGuard;
    }

    @Override
    public Map<String, Op> arguments() {
        return given.inputs();
    }

    @Override
    public Map<String, Slot> outputs() {
        return given.outputs();
    }

    @Override
    public Optional<Op> compile(Cursor field, Shape shape, String randomName) {
        return scope.compile(field, shape, randomName);
    }

    @Override
    public void checkName(Shape.Text sort, String name, Cursor field) {
        scope.library().check(sort, name, field);
    }

    @Override
    public Op word(String name) {
        boolean isTask = type != null && type.kind() == NodeKind.TASK;
        return words.computeIfAbsent(
                name,
                same -> cell(name, isTask ? layout.sharedWord(position.group(), cells.size()) : layout.word(), false));
    }

    @Override
    public Op lastingWord(String name) {
        return cell(name, layout.word(), true);
    }

    @Override
    public Op flagOf(NodeBuilder child, String name) {
        return flagCell(child, name, false);
    }

    @Override
    public Op lastingFlagOf(NodeBuilder child, String name) {
        return flagCell(child, name, true);
    }

    @Override
    public List<Op> lastingMemory() {
        List<Op> memory = new ArrayList<>();
        data().forEachNode(node -> node.cells().stream()
                .filter(NodeData.CellData::lasting)
                .forEach(cell -> memory.add(
                        cell.isFlag() ? flag(cell.index()) : read(new Slot(cell.name(), Type.NUMBER, cell.index())))));
        return memory;
    }

    @Override
    public Op resetFreshKeys() {
        return children.get(0).scope.blackboard().resetFreshKeys();
    }

    @Override
    public Optional<Slot> writable(Cursor key, Type valueType) {
        return scope.writable(key, valueType);
    }

    @Override
    public Op local(Type valueType) {
        return new Op(OpKind.LOCAL, valueType, locals++, List.of());
    }

    @Override
    public Op statusLocal() {
        return new Op(OpKind.STATUS_LOCAL, Type.ANY, locals++, List.of());
    }

    @Override
    public Op roll(Op draw) {
        return Ops.roll(scope.node(), draw);
    }

    @Override
    public Inbox inbox(String event) {
        return scope.inbox(event);
    }

    @Override
    public Op markRead(Op condition) {
        if (condition.constant() != null) {
            return NOTHING;
        }
        return Statements.each(
                layout.waitingInboxes(),
                inbox -> readsFlag(condition, inbox.arrived())
                        ? Statements.ifThen(flag(inbox.arrived()), Statements.set(flag(inbox.posted()), Ops.FALSE))
                        : NOTHING);
    }

    @Override
    public Optional<NodeBuilder> parent() {
        return Optional.ofNullable(parent);
    }

    @Override
    public void onHalt(Op statement) {
        halt = statement;
    }

    @Override
    public void takesNoTimeItself() {
        takesTime = false;
    }

    private static boolean readsFlag(Op op, int index) {
        return (op.kind() == OpKind.FLAG && op.index() == index)
                || op.arguments().stream().anyMatch(operand -> readsFlag(operand, index));
    }

    private Op guard(String field) {
        return scope.compile(at.at(field), Shape.Text.CONDITION, field).orElse(TRUE);
    }

    private Op flagCell(NodeBuilder child, String name, boolean lasting) {
        int index = layout.flags(1);
        cells.add(new NodeData.CellData(name + ":" + child.at().at("id").text(), true, index, lasting));
        return flag(index);
    }

    private Op cell(String name, int index, boolean lasting) {
        cells.add(new NodeData.CellData(name, false, index, lasting));
        return read(new Slot(name, Type.NUMBER, index));
    }

    private NodeData.Signature signature() {
        NodeKind kind = type == null ? NodeKind.CONDITION : type.kind();
        // A subtree's arguments have been filled in below it.
        if (type == null || kind == NodeKind.SUBTREE) {
            return new NodeData.Signature(NodeData.Origin.PROGRAM, kind, Map.of(), Map.of(), Map.of(), 0);
        }
        Map<String, Optional<Slot>> outputs = new LinkedHashMap<>();
        for (Field field : type.arguments()) {
            if (field.shape() instanceof Shape.Output) {
                outputs.put(field.name(), Optional.ofNullable(outputs().get(field.name())));
            }
        }
        Map<String, String> texts = new LinkedHashMap<>();
        if (type.origin() != NodeData.Origin.PROGRAM && !kind.isInstant()) {
            for (String name : arguments().keySet()) {
                Object constant = argument(name).constant();
                if (constant == null) {
                    texts.put(name, source(name));
                } else if (constant instanceof Point) {
                    // A fixed destination's cells are named after it, and all engines must spell that name alike.
                    texts.put(name, Values.text(constant));
                }
            }
        }
        return new NodeData.Signature(
                type.origin(),
                kind,
                arguments(),
                outputs.isEmpty() ? Map.of() : outputs,
                texts.isEmpty() ? Map.of() : texts,
                position.group());
    }
}
