package dev.deadwood.core.internal.run;

/** A node with exactly one child. */
public abstract class CompiledDecorator extends CompiledNode {
    protected final CompiledNode child;

    protected CompiledDecorator(CompilerSite site) {
        super(site);
        child = children[0];
    }
}
