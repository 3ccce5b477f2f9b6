package dev.deadwood.core.engine;

import dev.deadwood.core.problem.Message;
import org.jspecify.annotations.Nullable;

/** Is told what one agent's nodes do, for a game's own debugging. It must not change the agent, except by forcing a result. */
public interface Watcher {
    /** A node is about to be ticked. Return SUCCESS or FAILURE to force that result, or null to let it run. */
    default @Nullable Status visiting(NodeInfo node, Run run) {
        return null;
    }

    /** The node's guards have been tested. If they did not admit it, it is about to be halted and to fail. */
    default void guarded(NodeInfo node, Run run, boolean entering, boolean admitted) {}

    /** Says why a node does what it does, in the words of the editor's Why? panel. */
    default void noted(NodeInfo node, Message why) {}

    /** A node has been ticked. One call follows each {@link #visiting}. */
    default void returned(NodeInfo node, Run run, boolean entering, Status status) {}

    /** A running node has been stopped before it finished. */
    default void halted(NodeInfo node, Run run) {}
}
