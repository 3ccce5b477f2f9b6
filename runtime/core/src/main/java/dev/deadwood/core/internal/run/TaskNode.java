package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;

/** A leaf that takes time. Once started, it either finishes or is halted exactly once. */
public abstract class TaskNode extends CompiledNode {
    protected TaskNode(CompilerSite site) {
        super(site);
    }

    /** Must have no side effects. No means FAILURE, with nothing started and nothing else halted. */
    protected boolean canStart(RunState run) {
        return true;
    }

    protected void start(RunState run) {}

    /** Called in the tick of {@link #start}, and then once a tick. */
    protected abstract Status step(RunState run);

    @Override
    protected final Status update(RunState run, boolean entering) {
        if (entering) {
            if (!canStart(run)) {
                return Status.FAILURE;
            }
            run.haltPreempted();
            start(run);
            markRunning(run);
        }
        return step(run);
    }
}
