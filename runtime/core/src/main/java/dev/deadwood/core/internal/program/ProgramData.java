package dev.deadwood.core.internal.program;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.format.json.Cursor;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A compiled program. It may extend another, so that a brain is compiled and stored once however many creatures have it.
 * It then has all of its base's nodes, memory and keys, except for variables that it does not list itself.
 *
 * @param tree the name of the tree whose root it has; empty if it has no tree of its own
 * @param root null if it is that of the base
 * @param instantTrees the trees that run to their end at once, by the path below which their nodes and keys are named
 * @param keys those that it adds, and those to which it gives another start
 * @param size all the memory, the base's included
 * @param inlinedFunctions the built-in functions that it uses and that are made of ops, which a game therefore cannot bind
 * @param firstUses where each function and property is first used; empty in a program that comes from a bundle
 */
public record ProgramData(
        String tree,
        @Nullable ProgramData base,
        @Nullable NodeData root,
        Map<String, NodeData> instantTrees,
        List<Key> keys,
        List<Inbox> inboxes,
        MemorySize size,
        Set<String> inlinedFunctions,
        Map<String, Cursor> firstUses) {

    /** What the paths of variables and instant trees start with. No node's path does, since a ~ in an id is escaped. */
    public static final String APART = "~";

    /** A blackboard key or a variable, with its first value. */
    public record Key(Slot slot, Object start) {}

    /** The name of a variable among a program's keys. */
    public static String variablePath(String name) {
        return NodeInfo.path(APART, name);
    }

    public static boolean isVariablePath(String path) {
        return path.startsWith(APART + "/");
    }

    /** The path below which an instant tree's nodes and keys are named, and by which its program knows it. */
    public static String instantTreePath(String name) {
        return APART + "~" + NodeInfo.path("", name);
    }
}
