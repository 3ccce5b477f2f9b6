package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;

/** What the printer's source for one tree implements. It does what the interpreter does for an agent with no watcher. */
public abstract class GeneratedCode {
    /** The base of exported code, which holds the link that the subclass's fields are set from. */
    public abstract static class Exported extends GeneratedCode {
        protected final CodeLink link;

        protected Exported(CodeLink link) {
            this.link = link;
        }
    }

    /** Ticks one of the nodes that it has a method for, named by its flag. */
    public abstract Status tick(int node, RunState run);

    /** Ticks agents from the index {@code from} on, and returns the index of the first that does not {@linkplain AgentState#runsPlainly run plainly}. */
    public abstract int tickAll(RunState run, AgentState<?>[] agents, int from, int to);

    /** The flags of the nodes that it has a method for. */
    public abstract int[] nodes();
}
