package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.Op;
import java.util.List;

/** The code of a node that is not made of ops alone: a game's node, or one that needs the engine's world. All agents share it. */
@FunctionalInterface
public interface NodeCode {
    /** Makes the code for one node of a program. Usually a constructor reference. */
    @FunctionalInterface
    interface Factory {
        NodeCode make(CodeSite site);
    }

    /** A task whose ticks only give the world the same order again, which the world can be left to do until the task would end. */
    interface Repeating extends NodeCode {
        /** The arguments, or the parts of them, that the order depends on. */
        List<Op> inputs();

        /** Leaves the order that it has given in this tick to the world, and says whether that could be done. It must not change the agent. */
        boolean handOver(RunState run);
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

    /** For a running task, before its first tick after a load or a rewind, or else after a reload. */
    default void resume(RunState run, boolean loaded) {}

    /** For a running task, in a tick in which its agent does not think. It must not change the agent. */
    default void coast(RunState run) {}
}
