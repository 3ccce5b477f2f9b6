package dev.deadwood.core.engine;

/** Makes the compiled node for one node of a file. Usually a constructor reference. */
@FunctionalInterface
public interface NodeFactory {
    Node make(NodeSite site);
}
