package dev.deadwood.core.internal.generate;

/**
 * The pieces of generated source that differ between languages. Each comment names the values of its template in order. A method
 * has the run in {@code run}, the agent in {@code a}, its flags in {@code f} and its words in {@code w}.
 */
public enum Phrase {
    /** Opens a method that ticks a node of the run's agent, and returns a status: name. */
    METHOD,
    /** Calls one: name. */
    CALL_METHOD,
    /** A function of numbers: name, parameters, the expression to return. */
    NUMBER_FUNCTION,
    BOOL_FUNCTION,
    /** One of a function's parameters: name. */
    PARAMETER,

    /** Each of these declares a variable: name. */
    INT_LOCAL,
    NUMBER_LOCAL,
    BOOL_LOCAL,
    STATUS_LOCAL,

    /** Closes a {@code try} and opens its handler: the name of what was thrown. */
    CATCH,
    /** Opens a block that can be left early: label. */
    OPEN_BLOCK,
    LEAVE_BLOCK,
    CLOSE_BLOCK,

    SUCCESS,
    FAILURE,
    RUNNING,
    INFINITY,
    NOT_A_NUMBER,
    /** A number that is whole, as an int. */
    TO_INT,
    SELF,
    NOW,
    TICK_NUMBER,
    DT,
    /** Each of these is as the op of the same name, on expressions. */
    ABS,
    FLOOR,
    CEIL,
    SQRT,
    MIN,
    MAX,
    LENGTH,
    MICROS,
    /** Random id, draw: both ints. */
    ROLL,

    /** Each of these is a call on the interpreter's node: flag. */
    TICK_NODE,
    HALT_NODE,
    HALT_CHILDREN,
    RUNNING_CHILD,
    /** Reports a fault, halts the node and gives FAILURE: flag, what was thrown. */
    FAIL_NODE,
    /** Ticks the rest of a node's children in turn: flag, first index, the status on which to go on. */
    TICK_REST,

    PREEMPTIBLE_MARK,
    /** Flag. */
    MARK_PREEMPTIBLE,
    /** Mark. */
    FORGET_PREEMPTIBLE,
    HALT_PREEMPTED,
    /** Gives the outer round: index. */
    START_ROUND,
    /** The outer round. */
    END_ROUND,

    /** Whether the run holds a task's result for a replay; see {@link ResumePrinter}. */
    REPLAYING,
    /** Status. */
    KEEP_RESULT,
    /** What was thrown. */
    KEEP_FAULT,
    /** Ends the replay: gives the status that was kept, or throws what was. */
    TAKE_RESULT,

    /** Each of these declares a constant for an op that the interpreter runs: name, flag, path. */
    LINK_BOOL,
    LINK_NUMBER,
    LINK_STEP,
    /** Each of these runs one: name. A step gives a status, if its op is one. */
    RUN_BOOL,
    RUN_NUMBER,
    RUN_STEP,
    /** Throws as a CHECKED op does, unless a number is one: number, the name of the linked op, which gives the same number. */
    CHECKED,

    /** As the four above, for a game's property of the agent itself. One constant serves all of its uses. */
    LINK_BOOL_PROPERTY,
    LINK_NUMBER_PROPERTY,
    RUN_BOOL_PROPERTY,
    RUN_NUMBER_PROPERTY,

    /** Declares a constant for a node's code that is the engine's, or a game's decorator or composite: name, flag, its {@link #CODE_ARGUMENT}s. */
    LINK_CODE,
    /** As {@link #ARGUMENT}, for such a node. If it is empty, the interpreter computes them. */
    CODE_ARGUMENT,
    /** Each of these calls it: name. */
    CODE_CAN_START,
    CODE_START,
    CODE_TICK,

    /** Declares the constants for a game's condition or action: name, flag, its {@link #ARGUMENT}s with commas between them. */
    LINK_LEAF,
    /** Gives its status: name. */
    LEAF_TICK,
    /** As those two, for a game's task. */
    LINK_TASK,
    TASK_CAN_START,
    TASK_START,
    TASK_TICK,
    /** A number argument that generated code computes when the leaf reads it: its index among the node's arguments, an expression. */
    ARGUMENT
}
