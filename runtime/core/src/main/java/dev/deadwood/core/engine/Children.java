package dev.deadwood.core.engine;

/** How a {@link ParentNode} ticks its children. */
public abstract class Children {
    Children() {}

    /** Does what {@link Node#tick} of that child does. */
    public abstract Status tick(int index, Run run);
}
