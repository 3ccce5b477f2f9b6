package dev.deadwood.core.engine;

/** Makes a game's own decorator or composite for one place in a tree. Usually a constructor reference. */
@FunctionalInterface
public interface NodeFactory {
    /** Makes a new node, passing {@code site} to its constructor. */
    Node make(NodeSite site);
}
