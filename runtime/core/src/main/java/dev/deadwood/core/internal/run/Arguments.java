package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Slot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The compiled arguments of one use of a game's node or function, which a {@link LeafCall} reads by name.
 *
 * @param path that of the leaf that makes the call; empty for a function
 * @param randomId the random id of the node that makes the call
 * @param outputs every declared output, with the key that it names, if any
 * @param objects null if the game's code is given the agent's owner itself
 * @param numbers the number inputs again, in a form that the JVM can see through
 */
public record Arguments(
        String owner,
        String path,
        int randomId,
        Map<String, Expression> inputs,
        Map<String, Optional<Slot>> outputs,
        List<MemoryCell> slots,
        @Nullable GameObjects objects,
        @Nullable Numbers numbers) {
    static final Arguments NONE = new Arguments("", "", 0, Map.of(), Map.of(), List.of(), null);

    /** The name is interned, so that comparing it with a literal in the game's code compares references. */
    private record Numbers(
            String name, Evaluator.Num code, @Nullable Numbers next) {}

    public Arguments(
            String owner,
            String path,
            int randomId,
            Map<String, Expression> inputs,
            Map<String, Optional<Slot>> outputs,
            List<MemoryCell> slots,
            @Nullable GameObjects objects) {
        this(
                owner,
                path,
                randomId,
                Map.copyOf(inputs),
                Map.copyOf(outputs),
                List.copyOf(slots),
                objects,
                numbers(inputs));
    }

    private static @Nullable Numbers numbers(Map<String, Expression> inputs) {
        Numbers all = null;
        for (Map.Entry<String, Expression> input : inputs.entrySet()) {
            if (input.getValue().type() == Type.NUMBER) {
                all = new Numbers(input.getKey().intern(), input.getValue().number(), all);
            }
        }
        return all;
    }

    @SuppressWarnings({"ReferenceEquality", "StringEquality"})
    Evaluator.Num number(String name) {
        return numbers != null && numbers.name == name ? numbers.code : laterNumber(name);
    }

    @SuppressWarnings({"ReferenceEquality", "StringEquality"})
    private Evaluator.Num laterNumber(String name) {
        for (Numbers each = numbers; each != null; each = each.next) {
            if (each.name == name) {
                return each.code;
            }
        }
        return input(name, Type.NUMBER).number();
    }

    Expression input(String name) {
        Expression input = inputs.get(name);
        if (input == null) {
            throw new IllegalArgumentException(
                    "`" + owner + "` declares no argument `" + name + "`; it has " + new TreeSet<>(inputs.keySet()));
        }
        return input;
    }

    Expression input(String name, Type type) {
        Expression input = input(name);
        if (input.type() != type) {
            throw new IllegalArgumentException("`" + name + "` is " + input.type() + ", not " + type);
        }
        return input;
    }

    Optional<Slot> output(String name) {
        Optional<Slot> output = outputs.get(name);
        if (output == null) {
            throw new IllegalArgumentException("`" + owner + "` declares no output `" + name + "`");
        }
        return output;
    }

    /** The path under which the caller's state object is kept. */
    String statePath() {
        if (path.isEmpty()) {
            throw new IllegalStateException("`" + owner + "` is a function, and cannot keep a state");
        }
        return path;
    }

    MemoryCell slot(int index) {
        if (index < 0 || index >= slots.size()) {
            throw new IllegalArgumentException(
                    "`" + owner + "` has no slot " + index + "; override Task.slots() to ask for more");
        }
        return slots.get(index);
    }
}
