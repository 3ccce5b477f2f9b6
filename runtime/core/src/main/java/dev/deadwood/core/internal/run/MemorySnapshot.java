package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.json.Json;

/** An agent's run state at one moment. Immutable. Rewind, hot reload and saved games all go through it. */
public final class MemorySnapshot implements Snapshot {
    final CompiledProgram<?> program;
    final Memory memory;

    MemorySnapshot(CompiledProgram<?> program, Memory memory) {
        this.program = program;
        this.memory = memory;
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
        return memory.read(program.key(key));
    }

    @Override
    public Json.Obj toJson() {
        return NamedState.write(program, memory);
    }
}
