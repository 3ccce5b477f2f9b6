package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.json.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An agent's run state at one moment. Immutable. Rewinding and saved games go through it. */
public final class MemorySnapshot implements Snapshot {
    final CompiledProgram<?> program;
    final Memory memory;

    /** The leaves' state objects that have a codec, by node path. They are written at once, since the game goes on changing them. */
    final Map<String, Json.Obj> states;

    final @Nullable AgentSchedule schedule;

    MemorySnapshot(
            CompiledProgram<?> program, Memory memory, Map<String, Json.Obj> states, @Nullable AgentSchedule schedule) {
        this.program = program;
        this.memory = memory;
        this.states = states;
        this.schedule = schedule;
    }

    /** What {@link #toJson} wrote, as a snapshot of {@code program}. Throws an {@link IllegalArgumentException} if it is none. */
    public static MemorySnapshot read(Json.Obj saved, CompiledProgram<?> program) {
        MemorySnapshot snapshot = NamedState.read(saved, program);
        // A codec that throws must do so now, and not half way through a load.
        snapshot.stateObjects();
        return snapshot;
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
        return NamedState.write(this);
    }

    /** The same state, for an edited version of its program. */
    public MemorySnapshot after(ProgramChange change) {
        Memory moved = change.carry(memory);
        Map<String, Json.Obj> kept = new TreeMap<>(states);
        kept.keySet().removeIf(path -> !change.keepsState(path, moved));
        return new MemorySnapshot(change.to, moved, kept, schedule == null ? null : change.carry(schedule));
    }

    public CompiledProgram<?> program() {
        return program;
    }

    /** A new agent of its program, in this state. */
    @SuppressWarnings("unchecked")
    public <G> AgentState<G> newAgent(long id, G owner) {
        AgentState<G> agent = ((CompiledProgram<G>) program).newAgent(id, owner);
        agent.restore(this);
        return agent;
    }

    Map<String, Object> stateObjects() {
        if (states.isEmpty()) {
            return Map.of();
        }
        Map<String, Object> objects = new HashMap<>();
        states.forEach((path, saved) -> program.values().readState(saved).ifPresent(state -> objects.put(path, state)));
        return objects;
    }
}
