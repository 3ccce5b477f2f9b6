package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;

/** A node that ticks its children through what it is handed, which lets a hot branch be compiled as one piece of code. */
public abstract class ParentNode extends CompiledNode {
    private final Children plain = new Children() {
        @Override
        public Status tick(int index, RunState run) {
            return children[index].tick(run);
        }
    };

    protected ParentNode(CompilerSite site) {
        super(site);
    }

    /** As {@link #update(RunState, boolean)}. */
    protected abstract Status update(RunState run, boolean entering, Children below);

    @Override
    protected final Status update(RunState run, boolean entering) {
        return update(run, entering, plain);
    }
}
