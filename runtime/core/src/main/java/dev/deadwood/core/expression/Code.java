package dev.deadwood.core.expression;

import dev.deadwood.core.engine.Run;

/** A compiled argument of a game's own node. It is evaluated for one agent at a time, with no allocation. */
public interface Code {
    /** A number, or an entity as its id. */
    @FunctionalInterface
    interface Num extends Code {
        /** Evaluates it for the agent that is being ticked. */
        double number(Run run);
    }

    /** A bool. */
    @FunctionalInterface
    interface Bool extends Code {
        /** Evaluates it for the agent that is being ticked. */
        boolean test(Run run);
    }
}
