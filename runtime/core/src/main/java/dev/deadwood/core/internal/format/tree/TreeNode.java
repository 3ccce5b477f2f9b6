package dev.deadwood.core.internal.format.tree;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A node of a tree file. */
public record TreeNode(Json.Obj json) {
    /** The fields of a state that hold a node beside its children. */
    public static final List<String> HOOKS = List.of("onEnter", "onExit");

    static Optional<TreeNode> at(Json.Obj owner, String key) {
        return owner.get(key) instanceof Json.Obj node ? Optional.of(new TreeNode(node)) : Optional.empty();
    }

    public String id() {
        return json.text("id");
    }

    public String type() {
        return json.text("type");
    }

    public String label() {
        return json.text("label");
    }

    public boolean isDisabled() {
        return json.flag("disabled");
    }

    public Json.Obj args() {
        return json.object("args");
    }

    public List<Json.Obj> transitions() {
        return json.objects("transitions");
    }

    public List<TreeNode> children() {
        return json.objects("children").stream().map(TreeNode::new).collect(toList());
    }

    /** The node in one of the {@link #HOOKS}. */
    public Optional<TreeNode> hook(String name) {
        return at(json, name);
    }

    /** The nodes directly below, in run order: onEnter, the children, onExit. */
    public List<TreeNode> below() {
        List<TreeNode> below = new ArrayList<>(children());
        hook("onEnter").ifPresent(node -> below.add(0, node));
        hook("onExit").ifPresent(below::add);
        return below;
    }

    /** This node and everything below it, parents first. */
    public List<TreeNode> branch() {
        List<TreeNode> nodes = new ArrayList<>();
        collect(nodes);
        return nodes;
    }

    private void collect(List<TreeNode> nodes) {
        nodes.add(this);
        below().forEach(node -> node.collect(nodes));
    }
}
