package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.reference.Renames;
import java.util.ArrayList;
import java.util.List;

/** Changes nodes where they stand. */
public final class NodeEdits {
    /** The fields that only some types may have. */
    private static final List<String> EXTRAS = List.of("onEnter", "onExit", "transitions");

    private NodeEdits() {}

    public static EditResult wrap(Draft draft, List<OutlineEntry> nodes, NodeType type) {
        if (!PlacementRules.canWrap(draft, nodes, type)) {
            throw new EditRefusedException(say("That does not fit there."));
        }
        NodeMaker maker = new NodeMaker(draft);
        OutlineEntry first = nodes.get(0);
        List<Json.Obj> held =
                nodes.stream().map(node -> node.json().without("position")).toList();
        if (type.family().flow() == ChildFlow.SERVICE) {
            // A service serves what it is wrapped around. What it repeats starts as an empty sequence.
            held = List.of(
                    maker.make(InOrder.SEQUENCE.name()),
                    held.size() == 1 ? held.get(0) : maker.around(InOrder.SEQUENCE.name(), held));
        }
        Json.Obj wrapper =
                maker.around(type.name(), held).with("position", first.json().get("position"));
        Json.Obj json =
                first.pointer().set(NodePlacement.remove(draft.json(), nodes.subList(1, nodes.size())), wrapper);
        return EditResult.selecting(maker.withNewKeys(json), List.of(wrapper));
    }

    /** Keeps the node's id, guards and the arguments that the new type also has. Nodes that no longer fit are detached. */
    public static EditResult changeType(Draft draft, OutlineEntry entry, NodeType type, Point spare) {
        NodeMaker maker = new NodeMaker(draft);
        NodeType.Family family = type.family();
        List<Json.Obj> kept = new ArrayList<>();
        List<Json.Obj> spilled = new ArrayList<>();
        for (OutlineEntry below : entry.below()) {
            boolean placed = draft.type(below)
                    .map(own -> own.family().parent())
                    .map(type.name()::equals)
                    .orElse(true);
            if (below.role() == Role.CHILD
                    ? !placed || kept.size() >= family.maxChildren()
                    : !family.extras().contains(below.role().field())) {
                spilled.add(below.json());
            } else if (below.role() == Role.CHILD) {
                kept.add(below.json());
            }
        }
        Json.Obj node = Pointer.of("children")
                .insert(
                        entry.json().with("type", type.name()).without("children"),
                        0,
                        maker.wrapped(kept, family.child()));
        for (String extra : EXTRAS) {
            node = family.extras().contains(extra) ? node : node.without(extra);
        }
        Shape.Group declared = new Shape.Group(draft.arguments(new TreeNode(node)));
        for (String name : entry.node().args().members().keySet()) {
            node = declared.field(name).isPresent()
                    ? node
                    : Pointer.of("args", name).set(node, null);
        }
        Json.Obj json = entry.pointer().set(draft.json(), maker.withArguments(node));
        return new EditResult(
                maker.withNewKeys(NodePlacement.insert(draft.with(json), InsertionPoint.loose(spare), spilled, maker)),
                List.of(entry.item()));
    }

    /** Disables the nodes or, if all are disabled, enables them. */
    public static EditResult toggleDisabled(Draft draft, List<OutlineEntry> nodes) {
        boolean enable = nodes.stream().allMatch(node -> node.node().isDisabled());
        Json.Obj json = draft.json();
        for (OutlineEntry node : nodes) {
            json = node.pointer().at("disabled").set(json, enable ? null : Json.of(true));
        }
        return new EditResult(
                json, nodes.stream().<Selectable>map(OutlineEntry::item).toList());
    }

    /** Mends a node whose id is missing or is another's. */
    public static EditResult giveFreshId(Draft draft, OutlineEntry entry) {
        Json.Obj node = entry.json().with("id", new NodeMaker(draft).freshId());
        return EditResult.selecting(entry.pointer().set(draft.json(), node), List.of(node));
    }

    public static EditResult addComment(Draft draft, Point at, String text) {
        Json.Obj comment = Json.Obj.EMPTY
                .with("id", new NodeMaker(draft).freshId())
                .with("text", text)
                .with("position", Positions.whole(at.x(), at.y()));
        return new EditResult(
                Pointer.of("comments").append(draft.json(), comment),
                List.of(new Selectable.Comment(draft.json().list("comments").size())));
    }

    public static EditResult addKey(Draft draft, String name, String type) {
        Renames.checkKeyName(draft.project(), draft.file(), name);
        return new EditResult(
                Pointer.of("blackboard", name).set(draft.json(), Json.Obj.EMPTY.with("type", type)),
                List.of(new Selectable.Key(name)));
    }
}
