package dev.deadwood.core.internal.run;

/** Generated code for one of the number arguments of a built-in node. */
public abstract class NumberArgument implements Evaluator.Num {
    /** Its index among the node's arguments. */
    final int index;

    protected NumberArgument(int index) {
        this.index = index;
    }
}
