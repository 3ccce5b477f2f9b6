package dev.deadwood.core.engine;

import dev.deadwood.core.internal.binding.GameNodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;

/**
 * A game's own composite, or one of its children. All agents share the object, so keep run state in {@link Cell}s and not in
 * fields. The engine tests its guards, halts it and catches what it throws; a subclass supplies {@link #update}.
 */
public abstract class Node {
    /** The enabled children, in run order. */
    protected final Node[] children;

    private final CompiledNode compiled;

    /** Takes the site that is passed to the factory in {@code Bindings.node}. */
    protected Node(NodeSite site) {
        compiled = ((GameNodeSite) site).attach(this::update, this::halted);
        children = compiled.children().stream().map(Child::new).toArray(Node[]::new);
    }

    private Node(CompiledNode compiled) {
        this.compiled = compiled;
        children = new Node[0];
    }

    /**
     * Does one tick's work. When it returns SUCCESS or FAILURE, any child that still runs is halted.
     *
     * @param entering true on the first tick of each run of the node
     */
    protected abstract Status update(Run run, boolean entering);

    /** Called once if the node is stopped before it finishes, after its children have been. */
    protected void halted(Run run) {}

    /** Which node of which file this is. */
    public final NodeInfo info() {
        return compiled.info();
    }

    /** Tests the node's guards and, if they hold, runs it for one tick. */
    public final Status tick(Run run) {
        return compiled.tick((RunState) run);
    }

    /** Stops the node if it is running, children first. */
    public final void halt(Run run) {
        compiled.halt((RunState) run);
    }

    /** Whether it returned RUNNING when it was last ticked, and has not been halted since. */
    public final boolean isRunning(Run run) {
        return compiled.isRunning((RunState) run);
    }

    /** Whether its guards would let it start now. */
    public final boolean canEnter(Run run) {
        return compiled.canEnter((RunState) run);
    }

    /** The index of the first running child, or -1. */
    protected final int runningChild(Run run) {
        return compiled.runningChild((RunState) run);
    }

    /** A repeatable random number from 0 up to 1. Within a tick, give each one its own {@code draw} number. */
    protected final double roll(Run run, int draw) {
        return compiled.roll((RunState) run, draw);
    }

    /** A child as its parent sees it, whatever its type. */
    private static final class Child extends Node {
        Child(CompiledNode compiled) {
            super(compiled);
        }

        @Override
        protected Status update(Run run, boolean entering) {
            return tick(run);
        }
    }
}
