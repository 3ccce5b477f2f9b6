package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;

/** A node that ticks its children in order for as long as they return one status. A {@link SpecializedNode} runs it unrolled. */
public abstract class Chain extends ParentNode {
    protected final Status goOn;
    final boolean reactive;

    /** {@code reactive} says whether it starts from its first child in every tick, or resumes at the running one. */
    protected Chain(CompilerSite site, Status goOn, boolean reactive) {
        super(site);
        this.goOn = goOn;
        this.reactive = reactive;
    }
}
