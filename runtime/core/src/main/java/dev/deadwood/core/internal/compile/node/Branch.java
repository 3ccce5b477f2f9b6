package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;

/** A node that only holds arguments for its parent, such as a goal's priority, and passes ticks on to its child. */
abstract class Branch extends ParentNode {
    Branch(CompilerSite site) {
        super(site);
    }

    @Override
    protected final Status update(RunState run, boolean entering, Children below) {
        return below.tick(0, run);
    }
}
