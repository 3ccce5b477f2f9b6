package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;

/** The code of a node that is not made of ops alone: a game's node, or one that needs the engine's world. All agents share it. */
@FunctionalInterface
public interface NodeCode {
    /** Makes the code for one node of a program. Usually a constructor reference. */
    @FunctionalInterface
    interface Factory {
        NodeCode make(CodeSite site);
    }

    /** For a task. It must have no side effects. No means FAILURE, with nothing started and nothing else halted. */
    default boolean canStart(RunState run) {
        return true;
    }

    /** For a task. {@link #tick} follows in the same tick. */
    default void start(RunState run) {}

    Status tick(RunState run);

    /** Called once if the node is stopped before it finishes, after its children have been. */
    default void halt(RunState run) {}
}
