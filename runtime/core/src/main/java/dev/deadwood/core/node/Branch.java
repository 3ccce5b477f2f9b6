package dev.deadwood.core.node;

import dev.deadwood.core.engine.Children;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.ParentNode;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;

/** A child that only carries arguments for the node above it, such as a goal's priority. */
abstract class Branch extends ParentNode {
    Branch(NodeSite site) {
        super(site);
    }

    @Override
    protected final Status update(Run run, boolean entering, Children below) {
        return below.tick(0, run);
    }
}
