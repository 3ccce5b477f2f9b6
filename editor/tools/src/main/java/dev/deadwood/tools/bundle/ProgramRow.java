package dev.deadwood.tools.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Reflex;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.TreeSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one program: its keys, and its nodes, each after those below it. */
final class ProgramRow {
    private final Program<Object> program;
    private final ExpressionTable expressions;
    private final Needs needs;
    private final Map<Slot, Integer> keys = new HashMap<>();
    private final List<Row> nodes = new ArrayList<>();

    ProgramRow(Program<Object> program, ExpressionTable expressions, Needs needs) {
        this.program = program;
        this.expressions = expressions;
        this.needs = needs;
        program.keys().values().forEach(slot -> keys.put(slot, keys.size()));
    }

    int key(Slot slot) {
        return requireNonNull(keys.get(slot));
    }

    int expression(@Nullable Expression expression) {
        return expression == null ? Row.NONE : expressions.add(expression, keys);
    }

    Row reflex(String name, Reflex reflex) {
        return new Row()
                .put("name", name)
                .put("root", node(reflex.root()))
                .put("keys", reflex.keys().entrySet().stream().map(own -> named(own.getKey(), key(own.getValue()))));
    }

    static Row named(String name, int index) {
        return new Row().put("name", name).put("index", index);
    }

    /** The finished row. Any reflexes must have been added. */
    Row finish() {
        Agent<Object> fresh = program.newAgent(0, this);
        return new Row()
                .put("root", node(program.root()))
                .table(
                        "keys",
                        program.keys().entrySet().stream()
                                .map(key -> new Row()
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

    private int node(@Nullable Node node) {
        return node(node, Map.of());
    }

    /** {@code siblings} has the index of each child of its parent, by id. */
    private int node(@Nullable Node node, Map<String, Integer> siblings) {
        if (!(node instanceof Sketch sketch)) {
            return Row.NONE;
        }
        NodeSite site = sketch.site;
        NodeType type = sketch.type;
        if (type.factory() == null) {
            needs.add(type.kind().toString(), type.name());
        }
        /* A subtree's arguments have been filled in below it. */
        boolean inlined = type.kind() == Kind.SUBTREE;
        Map<String, Integer> children = new HashMap<>();
        node.children().forEach(child -> children.put(child.info().id(), children.size()));
        Map<String, Integer> states = type.name().equals("state") ? siblings : children;
        Row row = new Row()
                .put("type", type.name())
                .put("gameKind", type.factory() == null ? type.kind().toString() : "")
                .put("takesOver", type.kind() == Kind.ACTION && type.takesOver())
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
                                                states.getOrDefault(at.at("to").text(), Row.NONE))
                                                .stream()));
        nodes.add(row);
        return nodes.size() - 1;
    }

    private static String stateName(Node state) {
        return state.lens().label().isBlank() ? state.info().id() : state.lens().label();
    }

    /** Nothing for one that leads to a disabled state. */
    private Optional<Row> transition(NodeSite site, Cursor at, int target) {
        String dice = "transitions/" + at.key();
        return target < 0
                ? Optional.empty()
                : Optional.of(new Row()
                        .put("to", target)
                        .put("when", compiled(site, at.at("when"), Shape.Text.CONDITION, dice + "/when"))
                        .put("after", compiled(site, at.at("after"), TreeSchema.AFTER.shape(), dice + "/after"))
                        .put("on", at.at("on").text()));
    }

    private int compiled(NodeSite site, Cursor at, Shape shape, String dice) {
        return expression(site.compile(at, shape, dice).orElse(null));
    }
}
