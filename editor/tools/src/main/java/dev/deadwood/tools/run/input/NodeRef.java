package dev.deadwood.tools.run.input;

import dev.deadwood.core.internal.run.CompiledNode;

/** A node of a file, wherever and however often that file is run. */
public record NodeRef(String file, String id) {
    public static NodeRef of(CompiledNode node) {
        return new NodeRef(node.info().file(), node.info().id());
    }
}
