package dev.deadwood.core.engine;

/** A game's own node with exactly one child. */
public abstract class DecoratorNode extends Node {
    /** The one child. */
    protected final Node child;

    /** Takes the site that is passed to the factory in {@code Bindings.node}. */
    protected DecoratorNode(NodeSite site) {
        super(site);
        child = children[0];
    }
}
