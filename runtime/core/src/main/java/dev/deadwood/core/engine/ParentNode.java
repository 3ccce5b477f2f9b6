package dev.deadwood.core.engine;

/** A node that ticks its children through what it is handed, which lets a hot branch be compiled as one piece of code. */
public abstract class ParentNode extends Node {
    private final Children plain = new Children() {
        @Override
        public Status tick(int index, Run run) {
            return children[index].tick(run);
        }
    };

    protected ParentNode(NodeSite site) {
        super(site);
    }

    /** As {@link #update(Run, boolean)}. */
    protected abstract Status update(Run run, boolean entering, Children below);

    @Override
    protected final Status update(Run run, boolean entering) {
        return update(run, entering, plain);
    }
}
