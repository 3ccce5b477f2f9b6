package dev.deadwood.core.internal.compile.declaration;

/** A fact about a node type that the editor and its checks use. A type that declares none is given the benefit of every doubt. */
public enum NodeTrait {
    /** The order of its children in the file is not the order in which it tries them, so their cards are not numbered. */
    UNORDERED,
    /** It starts from its first child in every tick, even while a later one is running. */
    REACTIVE,
    /** It runs its child again and again, starting in the tick in which it is entered. */
    LOOP,
    /** It has no condition, memory or choice by which a run could pass over its children. */
    ALWAYS_RUNS_CHILDREN,
    /** It puts the values of its arguments where other nodes can read them, so a text among them may later serve as a name. */
    STORES_ARGUMENTS,
    /** It is a task that is ticked before the branch that it outranks is halted, so that finishing at once need not halt that. */
    OFTEN_INSTANT,

    /** It runs its children once for each of many candidates, and tells a debugger what became of each. */
    QUERY,

    /** It measures the candidate of the query above it, and can stand nowhere else. */
    QUERY_TEST
}
