package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.json.Json;

/** An agent's run state at one moment. Immutable. Rewind, hot reload and saved games all go through it. */
public final class MemorySnapshot implements Snapshot {
    final CompiledProgram<?> program;
    final long[] words;
    final Object[] references;

    MemorySnapshot(CompiledProgram<?> program, long[] words, Object[] references) {
        this.program = program;
        this.words = words;
        this.references = references;
    }

    /** How many bytes its values take. */
    public int bytes() {
        return program.memoryBytes();
    }

    /** Whether it is of this very program, and not of another version. */
    public boolean isOf(CompiledProgram<?> other) {
        return program == other;
    }

    @Override
    public Object get(String key) {
        return program.key(key).get(words, references);
    }

    @Override
    public Json.Obj toJson() {
        return NamedState.write(this);
    }
}
