package dev.deadwood.core.compile;

import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;

/** Takes the place of a node that has a problem, so that compiling can go on and find the others. */
final class Placeholder extends Node {
    Placeholder(NodeSite site) {
        super(site);
    }

    @Override
    protected Status update(Run run, boolean entering) {
        return Status.FAILURE;
    }
}
