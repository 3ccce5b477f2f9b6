package dev.deadwood.core.internal.compile;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;

/** Takes the place of a node that has a problem, so that compiling can go on and find the others. */
final class Placeholder extends CompiledNode {
    Placeholder(CompilerSite site) {
        super(site);
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        return Status.FAILURE;
    }
}
