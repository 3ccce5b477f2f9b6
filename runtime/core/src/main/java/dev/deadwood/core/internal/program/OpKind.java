package dev.deadwood.core.internal.program;

/** The operations that every engine implements. Each comment names the operands in order. docs/contributors/programs.md has the rules. */
public enum OpKind {
    /** Its value. */
    CONSTANT(Role.VALUE),
    /** Reads the {@link Slot} that is its value. */
    SLOT(Role.VALUE),
    /** Reads the flag whose index is its value. */
    FLAG(Role.VALUE),
    /** Reads a variable that lasts for one tick or halt of a node. Its value is the variable's index. */
    LOCAL(Role.VALUE),
    /** Reads a number that {@link #APPLY} has passed. Its value is the number's index. */
    PARAMETER(Role.VALUE),
    SELF(Role.VALUE),
    /** The time in microseconds. */
    NOW(Role.VALUE),
    TICK_NUMBER(Role.VALUE),
    /** The microseconds since the agent last thought. */
    DT(Role.VALUE),
    /** A random number from 0 up to 1: random id, draw. */
    ROLL(Role.VALUE),
    /** A number, computed with the random numbers of an earlier tick: tick, number. */
    AS_OF(Role.VALUE),

    NOT(Role.VALUE),
    AND(Role.VALUE),
    OR(Role.VALUE),
    /** Condition, value if true, value if false. */
    CHOOSE(Role.VALUE),
    /** Compares two values of any one type but point, or two statuses. */
    EQUAL(Role.VALUE),
    LESS(Role.VALUE),
    AT_MOST(Role.VALUE),
    MORE(Role.VALUE),
    AT_LEAST(Role.VALUE),

    ADD(Role.VALUE),
    SUBTRACT(Role.VALUE),
    MULTIPLY(Role.VALUE),
    DIVIDE(Role.VALUE),
    REMAINDER(Role.VALUE),
    NEGATE(Role.VALUE),
    ABS(Role.VALUE),
    FLOOR(Role.VALUE),
    CEIL(Role.VALUE),
    SQRT(Role.VALUE),
    MIN(Role.VALUE),
    MAX(Role.VALUE),
    /** The length of an offset, which is infinite unless x and y are finite: x, y, z. */
    LENGTH(Role.VALUE),
    /** Seconds as whole microseconds. */
    MICROS(Role.VALUE),
    /** Throws if a number is NaN: number, message. */
    CHECKED(Role.VALUE),
    /** Catches what an expression throws, and records it in the run: value, fallback, place. */
    OR_ELSE(Role.VALUE),

    /** x, y, z. It is nowhere if z is not finite. The z of nowhere is 0, and no z is negative zero. */
    POINT(Role.VALUE),
    /** Passes numbers to a body: arguments, then the body. A point is passed as three numbers. Its value is the function's name. */
    APPLY(Role.VALUE),
    LIST(Role.VALUE),
    /** List, index. Past either end it gives the blank of its type. */
    ITEM(Role.VALUE),
    SIZE(Role.VALUE),
    /** List, item. */
    CONTAINS(Role.VALUE),
    /** List, item, how many to keep. */
    APPEND(Role.VALUE),
    /** Any value as text. */
    TEXT(Role.VALUE),
    JOIN(Role.VALUE),

    /** Calls the {@link Callee} that is its value: arguments, then a random id. */
    FUNCTION(Role.VALUE),
    /** Reads the property that its {@link Callee} names: entity. */
    PROPERTY(Role.VALUE),

    /** The node whose op this is. */
    THIS(Role.NODE),
    /** Node, index. Hooks come after the children. Only a child of {@link #THIS} may have a computed index. */
    CHILD(Role.NODE),
    /** Node. */
    IS_RUNNING(Role.VALUE),
    /** The index of the first running child, or -1. With operands, it is the first among those fixed indexes. */
    RUNNING_CHILD(Role.VALUE),

    /** Its value. */
    STATUS(Role.STATUS),
    /** As {@link #LOCAL}. */
    STATUS_LOCAL(Role.STATUS),
    /** Node. */
    TICK(Role.STATUS),
    /** Ticks a node that must not take time. If it runs on, it is halted and has failed. */
    TICK_INSTANT(Role.STATUS),
    /** As {@link #TICK_INSTANT}, with random numbers of its own: node, index of the round. */
    TICK_ROUND(Role.STATUS),
    /** As {@link #TICK_ROUND}, but the node may run on. */
    TICK_LASTING_ROUND(Role.STATUS),
    /**
     * Ticks the children in order for as long as they give one status: that status, whether to start from the first child and
     * not the running one. An earlier child preempts the running one, which is halted if the earlier one gives another status.
     */
    TICK_IN_TURN(Role.STATUS),
    /** A status, then indexes of children. Those that are running are halted, last to first, as soon as something starts. */
    PREEMPTING(Role.STATUS),

    /** Asks the node's code, which is the game's or the engine's, whether it can start. */
    CODE_CAN_START(Role.VALUE),
    CODE_START(Role.STATEMENT),
    CODE_TICK(Role.STATUS),
    CODE_HALT(Role.STATEMENT),

    BLOCK(Role.STATEMENT),
    /** Condition, statement, and perhaps a statement for when it is false. */
    IF(Role.STATEMENT),
    /** Condition, statement. */
    WHILE(Role.STATEMENT),
    /** An index, then a statement for each index. */
    SWITCH(Role.STATEMENT),
    /** A slot, flag or local, then its new value. */
    SET(Role.STATEMENT),
    /** Node. */
    HALT(Role.STATEMENT),
    /** Halts what is being preempted. A node does this just before it starts something. */
    HALT_PREEMPTED(Role.STATEMENT),
    /** Counts a node as running from now on, so that it is halted unless it finishes. */
    MARK_RUNNING(Role.STATEMENT),
    /** Sends the event that is its value: receiver, and perhaps what it carries. */
    SEND(Role.STATEMENT),
    /** Text. */
    LOG(Role.STATEMENT),
    /** Tells the game that a state has been entered: node, name. */
    STATE_ENTERED(Role.STATEMENT),

    /** Whether the agent has a watcher. Generated code runs only when it has none. */
    WATCHED(Role.VALUE),
    /** Whether the agent has a watcher that reads notes. */
    NOTING(Role.VALUE),
    /** Tells the watcher that a node is visited, and gives the result that it forces, or else RUNNING. */
    VISITING(Role.STATUS),
    /** Node, entering, admitted. */
    GUARDED(Role.STATEMENT),
    /** Node, entering, status. */
    RETURNED(Role.STATEMENT),
    /** Node, message. */
    NOTE(Role.STATEMENT),
    /** Fills the template that is its value with values, nodes and other messages. */
    MESSAGE(Role.VALUE),
    /** A value for a message, which is "?" if it cannot be computed. */
    SHOWN(Role.VALUE),
    /** Why the condition in the field that is its value is false: node, the message to give if that is not known. */
    WHY_NOT(Role.VALUE);

    private final Role role;

    /** Where an op may stand. A status may also stand as a statement, and is then the node's result. */
    public enum Role {
        VALUE,
        NODE,
        STATUS,
        STATEMENT
    }

    OpKind(Role role) {
        this.role = role;
    }

    public Role role() {
        return role;
    }
}
