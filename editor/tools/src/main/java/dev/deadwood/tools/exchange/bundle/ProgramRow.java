package dev.deadwood.tools.exchange.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.InstantTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one program: its keys, and its nodes, each after those below it. */
final class ProgramRow {
    private final CompiledProgram<Object> program;
    private final ExpressionTable expressions;
    private final RequiredBindings needs;
    private final Map<Slot, Integer> keys = new HashMap<>();
    private final List<BundleRow> nodes = new ArrayList<>();

    ProgramRow(CompiledProgram<Object> program, ExpressionTable expressions, RequiredBindings needs) {
        this.program = program;
        this.expressions = expressions;
        this.needs = needs;
        program.keys().values().forEach(slot -> keys.put(slot, keys.size()));
    }

    int key(Slot slot) {
        return requireNonNull(keys.get(slot));
    }

    int expression(@Nullable Expression expression) {
        return expression == null ? BundleRow.NONE : expressions.add(expression, keys);
    }

    BundleRow instantTree(String name, InstantTree instantTree) {
        return new BundleRow()
                .put("name", name)
                .put("root", node(instantTree.root()))
                .put(
                        "keys",
                        instantTree.keys().entrySet().stream().map(own -> named(own.getKey(), key(own.getValue()))));
    }

    static BundleRow named(String name, int index) {
        return new BundleRow().put("name", name).put("index", index);
    }

    /** The finished row. Any instant trees must have been added. */
    BundleRow finish() {
        AgentState<Object> fresh = program.newAgent(0, this);
        return new BundleRow()
                .put("root", node(program.root()))
                .table(
                        "keys",
                        program.keys().entrySet().stream()
                                .map(key -> new BundleRow()
                                        .put("name", key.getKey())
                                        .put(
                                                "type",
                                                ExpressionTable.nameOf(
                                                        key.getValue().type()))
                                        .put(
                                                "start",
                                                expressions.constant(
                                                        key.getValue().type(), fresh.get(key.getKey())))))
                .table("nodes", nodes.stream());
    }

    private int node(@Nullable CompiledNode node) {
        return node(node, Map.of());
    }

    /** {@code siblings} has the index of each child of its parent, by id. */
    private int node(@Nullable CompiledNode node, Map<String, Integer> siblings) {
        if (!(node instanceof ExportedNode exported)) {
            return BundleRow.NONE;
        }
        CompilerSite site = exported.site;
        NodeType type = exported.type;
        if (type.factory() == null) {
            needs.add(type.kind().toString(), type.name());
        }
        /* A subtree's arguments have been filled in below it. */
        boolean inlined = type.kind() == NodeKind.SUBTREE;
        Map<String, Integer> children = new HashMap<>();
        node.children().forEach(child -> children.put(child.info().id(), children.size()));
        Map<String, Integer> states = type.name().equals("state") ? siblings : children;
        BundleRow row = new BundleRow()
                .put("type", type.name())
                .put("gameKind", type.factory() == null ? type.kind().toString() : "")
                .put("takesOver", type.kind() == NodeKind.ACTION && type.preempts())
                .put("path", node.info().path())
                .put("file", node.info().file())
                .put("stateName", type.name().equals("state") ? stateName(node) : "")
                .put("children", node.children().stream().map(child -> node(child, children)))
                .put("when", compiled(site, site.at().at("when"), Shape.Text.CONDITION, "when"))
                .put("while", compiled(site, site.at().at("while"), Shape.Text.CONDITION, "while"))
                .put(
                        "args",
                        site.arguments().entrySet().stream()
                                .filter(any -> !inlined)
                                .map(each -> named(each.getKey(), expression(each.getValue()))))
                .put(
                        "outputs",
                        site.outputs().entrySet().stream()
                                .filter(any -> !inlined)
                                .map(each -> named(each.getKey(), key(each.getValue()))))
                .put("onEnter", node(site.hook("onEnter").orElse(null)))
                .put("onExit", node(site.hook("onExit").orElse(null)))
                .put(
                        "transitions",
                        site.at().at("transitions").items().stream()
                                .flatMap(at ->
                                        transition(
                                                site,
                                                at,
                                                states.getOrDefault(at.at("to").text(), BundleRow.NONE))
                                                .stream()));
        nodes.add(row);
        return nodes.size() - 1;
    }

    private static String stateName(CompiledNode state) {
        return state.debugInfo().label().isBlank()
                ? state.info().id()
                : state.debugInfo().label();
    }

    /** Nothing for one that leads to a disabled state. */
    private Optional<BundleRow> transition(CompilerSite site, Cursor at, int target) {
        String randomName = "transitions/" + at.key();
        return target < 0
                ? Optional.empty()
                : Optional.of(new BundleRow()
                        .put("to", target)
                        .put("when", compiled(site, at.at("when"), Shape.Text.CONDITION, randomName + "/when"))
                        .put("after", compiled(site, at.at("after"), TreeSchema.AFTER.shape(), randomName + "/after"))
                        .put("on", at.at("on").text()));
    }

    private int compiled(CompilerSite site, Cursor at, Shape shape, String randomName) {
        return expression(site.compile(at, shape, randomName).orElse(null));
    }
}
