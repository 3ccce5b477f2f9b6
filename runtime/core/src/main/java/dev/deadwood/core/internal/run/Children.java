package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;

/** How a {@link ParentNode} ticks its children. */
public abstract class Children {
    Children() {}

    /** Does what {@link CompiledNode#tick} of that child does. */
    public abstract Status tick(int index, RunState run);
}
