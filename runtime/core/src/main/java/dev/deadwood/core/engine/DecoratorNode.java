package dev.deadwood.core.engine;

/** A node with exactly one child. */
public abstract class DecoratorNode extends Node {
    protected final Node child;

    protected DecoratorNode(NodeSite site) {
        super(site);
        child = children[0];
    }
}
