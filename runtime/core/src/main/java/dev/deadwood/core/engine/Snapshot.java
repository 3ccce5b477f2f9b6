package dev.deadwood.core.engine;

import dev.deadwood.core.json.Json;

/** An agent's run state at one moment. Immutable. Rewind, hot reload and saved games all go through it. */
public final class Snapshot {
    final Program<?> program;
    final long[] words;
    final Object[] references;

    Snapshot(Program<?> program, long[] words, Object[] references) {
        this.program = program;
        this.words = words;
        this.references = references;
    }

    /** How many bytes its values take. */
    public int bytes() {
        return program.memoryBytes();
    }

    /** Whether it is of this very program, and not of another version. */
    public boolean isOf(Program<?> other) {
        return program == other;
    }

    /** The value that a blackboard key had. */
    public Object get(String key) {
        return program.key(key).get(words, references);
    }

    /**
     * The state by subtree path, node id and key name, for a saved game. Equal states give equal JSON. Timers are held
     * as moments on the game's clock, so the game saves its clock too.
     */
    public Json.Obj toJson() {
        return Carryover.write(this);
    }
}
