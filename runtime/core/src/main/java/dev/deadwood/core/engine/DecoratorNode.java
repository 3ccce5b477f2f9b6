package dev.deadwood.core.engine;

/** A game's own node with exactly one child. */
public abstract class DecoratorNode extends Node {
    /** The one child. */
    protected final Node child;

    /** Takes the site that the {@link NodeFactory} was given. */
    protected DecoratorNode(NodeSite site) {
        super(site);
        child = children[0];
    }
}
