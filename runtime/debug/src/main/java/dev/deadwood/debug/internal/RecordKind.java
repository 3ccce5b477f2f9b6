package dev.deadwood.debug.internal;

/** The kinds of record. All but a tick hold JSON. */
public enum RecordKind {
    /** Comes first: the format, and which game this is. */
    HELLO('H'),
    /** The files that the agents run from here on. */
    FILES('F'),
    /** Whether the agents are paused, and what code the game has. */
    STATE('S'),
    /** Why the game has not carried out a command. */
    REFUSAL('R'),
    TICK('T');

    /** The version of the records and of the commands. */
    public static final int FORMAT = 1;

    /** The most bytes of a record, and of a command. */
    public static final int MOST_BYTES = 32 << 20;

    public final int code;

    RecordKind(char code) {
        this.code = code;
    }
}
