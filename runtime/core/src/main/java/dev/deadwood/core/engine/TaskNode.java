package dev.deadwood.core.engine;

/** A leaf that takes time. Once started, it either finishes or is halted exactly once. */
public abstract class TaskNode extends Node {
    protected TaskNode(NodeSite site) {
        super(site);
    }

    /** Must have no side effects. No means FAILURE, with nothing started and nothing else halted. */
    protected boolean canStart(Run run) {
        return true;
    }

    protected void start(Run run) {}

    /** Called in the tick of {@link #start}, and then once a tick. */
    protected abstract Status step(Run run);

    @Override
    protected final Status update(Run run, boolean entering) {
        if (entering) {
            if (!canStart(run)) {
                return Status.FAILURE;
            }
            run.takeOver();
            start(run);
            markRunning(run);
        }
        return step(run);
    }
}
