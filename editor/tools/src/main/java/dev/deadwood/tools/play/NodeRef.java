package dev.deadwood.tools.play;

import dev.deadwood.core.engine.Node;

/** A node of a file, wherever and however often that file is run. */
public record NodeRef(String file, String id) {
    public static NodeRef of(Node node) {
        return new NodeRef(node.info().file(), node.info().id());
    }
}
