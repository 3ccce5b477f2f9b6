package dev.deadwood.core.engine;

/** Follows one agent's nodes. It must not change the agent. */
public interface Watcher {
    void returned(NodeInfo node, Status status);

    /** The node failed because a guard was false, or because it threw. */
    default void refused(NodeInfo node) {
        returned(node, Status.FAILURE);
    }

    default void halted(NodeInfo node) {}
}
