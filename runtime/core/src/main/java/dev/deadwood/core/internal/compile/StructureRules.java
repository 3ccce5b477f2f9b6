package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules about where nodes stand and what they hold. */
final class StructureRules {
    private static final List<String> EXTRAS = List.of("onEnter", "onExit", "transitions");

    private StructureRules() {}

    /** Reports ids that are empty or used twice anywhere in a file. */
    static void checkIds(Cursor file) {
        Map<String, Cursor> seen = new HashMap<>();
        checkIds(file.at("root"), seen);
        file.at("detached").items().forEach(node -> checkIds(node, seen));
    }

    private static void checkIds(Cursor node, Map<String, Cursor> seen) {
        if (!node.isPresent()) {
            return;
        }
        Cursor id = node.asNode().at("id");
        if (id.value() instanceof Json.Str) {
            Cursor first = seen.putIfAbsent(id.text(), id);
            if (id.text().isEmpty()) {
                id.error(say("The id is empty."), say("Give the node an id that no other in this file has."));
            } else if (first != null) {
                id.error(
                        say("The id `{0}` is used twice.", id.text()),
                        say(
                                "Change this one or the one on line {0}.",
                                first.place().line()));
            }
        }
        TreeNode.HOOKS.forEach(hook -> checkIds(node.at(hook), seen));
        node.at("children").items().forEach(child -> checkIds(child, seen));
    }

    static void checkNode(Cursor at, NodeType type, int children, @Nullable NodeType parent) {
        NodeType.Family family = type.family();
        if (children > 0 && family.maxChildren() == 0) {
            at.error(say("`{0}` cannot have children.", type.name()), say("Put it and its children in a sequence."));
        } else if (children == 0 && family.minChildren() > 0) {
            at.error(
                    say("`{0}` has no children.", type.name()),
                    at.at("children").items().isEmpty()
                            ? say("Add a child, or remove the node.")
                            : say("Enable a child, or disable this node too."));
        } else if (children > 1 && family.maxChildren() == 1) {
            at.error(
                    say("`{0}` takes one child, but has {1}.", type.name(), children),
                    say("Put them in a sequence or a selector."));
        } else if (children < family.minChildren() || children > family.maxChildren()) {
            at.error(
                    say("`{0}` takes {1} children, but has {2}.", type.name(), family.minChildren(), children),
                    say(type.help()));
        }
        String only = parent == null ? null : parent.family().child();
        if (parent != null && only != null && !only.equals(type.name())) {
            at.error(
                    say("The children of `{0}` must be `{1}` nodes.", parent.name(), only),
                    say("Wrap this one in a `{0}`.", only));
        } else if (family.parent() != null && (parent == null || !parent.name().equals(family.parent()))) {
            at.error(say("`{0}` must be a child of `{1}`.", type.name(), family.parent()), say("Move it under one."));
        }
        for (String extra : EXTRAS) {
            Cursor field = at.at(extra);
            if (field.isPresent()
                    && !family.extras().contains(extra)
                    && !Json.of(List.of()).equals(field.value())) {
                field.error(
                        say("`{0}` cannot have `{1}`.", type.name(), extra), say("Move it to a state, or remove it."));
            }
        }
    }

    static void checkInstant(TreeNodeBuilder node, Message role) {
        if (node.takesTime()) {
            node.at()
                    .error(
                            say("This can take more than one tick, which is not allowed in {0}.", role),
                            say("Use only conditions and actions here: no tasks, repeats, goals or state machines."));
        }
    }
}
