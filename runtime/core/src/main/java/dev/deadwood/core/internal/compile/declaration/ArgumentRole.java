package dev.deadwood.core.internal.compile.declaration;

/** What an argument is for, where the editor treats it specially. */
public enum ArgumentRole {
    /** A condition that must hold for the node to succeed. The debugger says which part of it is false. */
    DECIDES_RESULT,
    /** A condition that is tested once for each candidate, so it has no one value to show. */
    FILTER,
    /** How far a creature notices others. The preview draws it as a ring. */
    SEARCH_RANGE,
    /** How fast the creature moves. A new node starts it at the creature's own speed. */
    SPEED,
    /** An output that, in a brain, gets its value only after the tick. */
    FILLED_AFTER_TICK,
    /** A text that may be the path of a picture in the project. */
    PICTURE,
    /** A text that may be the path of a sound in the project. */
    SOUND
}
