package dev.deadwood.core.internal.format.tree;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A tree file. */
public record Tree(Json.Obj json) {
    public Optional<TreeNode> root() {
        return TreeNode.at(json, "root");
    }

    public List<TreeNode> detached() {
        return json.objects("detached").stream().map(TreeNode::new).collect(toList());
    }

    /** The blackboard, sorted by name. */
    public List<Key> keys() {
        Json.Obj blackboard = json.object("blackboard");
        return blackboard.members().keySet().stream()
                .map(name -> new Key(name, blackboard.object(name)))
                .collect(toList());
    }

    public Optional<Key> key(String name) {
        return json.object("blackboard").get(name) instanceof Json.Obj key
                ? Optional.of(new Key(name, key))
                : Optional.empty();
    }

    /** Every node, attached or not, parents first. */
    public List<TreeNode> nodes() {
        return Stream.concat(root().stream(), detached().stream())
                .flatMap(top -> top.branch().stream())
                .collect(toList());
    }

    /** The declaration of a blackboard key. */
    public record Key(String name, Json.Obj json) {
        public String typeName() {
            return json.text("type");
        }

        public boolean isParameter() {
            return json.flag("parameter");
        }

        public boolean isResult() {
            return json.flag("result");
        }
    }
}
