package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Slot;
import java.util.Map;
import java.util.TreeMap;

/**
 * A tree that runs to its end at once, in the memory of an agent whose brain is another: a reaction, or an onSpawn tree.
 *
 * @param keys its own keys and those of its subtrees, by their path within it
 */
public record InstantTree(CompiledNode root, Map<String, Slot> keys) {
    static InstantTree of(String path, CompiledNode root, Map<String, Slot> programKeys) {
        String prefix = path + "/";
        Map<String, Slot> own = new TreeMap<>();
        programKeys.forEach((name, slot) -> {
            if (name.startsWith(prefix)) {
                own.put(name.substring(prefix.length()), slot);
            }
        });
        return new InstantTree(root, own);
    }

    /** Gives a key a value for the next run, if the tree has a key of that name and type. */
    public void offer(AgentState<?> agent, String key, Object value) {
        Slot slot = keys.get(key);
        if (slot != null) {
            Values.convert(value, slot.type()).ifPresent(fitting -> agent.set(slot, fitting));
        }
    }

    /** The value that a run left in a number key, or {@code otherwise} if the tree has no such key. */
    public double result(AgentState<?> agent, String key, double otherwise) {
        Slot slot = keys.get(key);
        return slot != null && slot.type() == Type.NUMBER ? agent.number(slot) : otherwise;
    }

    /** Puts its keys back to their defaults, so that each run starts afresh. */
    public void reset(AgentState<?> agent) {
        for (Slot slot : keys.values()) {
            agent.set(slot, agent.program().start.read(slot));
        }
    }
}
