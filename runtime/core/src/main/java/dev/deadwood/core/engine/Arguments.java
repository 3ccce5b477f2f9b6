package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.value.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The compiled arguments of one use of a game's node or function, which a {@link Call} reads by name. */
public final class Arguments {
    static final Arguments NONE = new Arguments("", 0, Map.of(), Map.of(), List.of());

    final int dice;

    private final String owner;
    private final Cell[] slots;
    private final String[] names;
    private final Expression[] values;
    private final Code.@Nullable Num[] numbers;
    private final Map<String, Optional<Slot>> outputs;

    /**
     * Collects a call's arguments.
     *
     * @param dice the dice number of the node that makes the call
     * @param outputs every declared output, with the key that it names, if any
     */
    public Arguments(
            String owner,
            int dice,
            Map<String, Expression> inputs,
            Map<String, Optional<Slot>> outputs,
            List<Cell> slots) {
        this.owner = owner;
        this.dice = dice;
        // Interned, so that comparing with a literal in the game's code is a comparison of references.
        this.names = inputs.keySet().stream().map(String::intern).toArray(String[]::new);
        this.values = inputs.values().toArray(Expression[]::new);
        this.numbers = inputs.values().stream()
                .map(value -> value.type() == Type.NUMBER ? value.number() : null)
                .toArray(Code.Num[]::new);
        this.outputs = Map.copyOf(outputs);
        this.slots = slots.toArray(Cell[]::new);
    }

    /** The quick way to the commonest sort of argument. */
    @SuppressWarnings({"ReferenceEquality", "StringEquality"})
    Code.Num number(String name) {
        for (int i = 0; i < names.length; i++) {
            Code.Num number = numbers[i];
            if (names[i] == name && number != null) {
                return number;
            }
        }
        return input(name, Type.NUMBER).number();
    }

    Expression input(String name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return values[i];
            }
        }
        throw new IllegalArgumentException(
                "`" + owner + "` declares no argument `" + name + "`; it has " + Arrays.toString(names));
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

    Cell slot(int index) {
        if (index < 0 || index >= slots.length) {
            throw new IllegalArgumentException(
                    "`" + owner + "` has no slot " + index + "; override Task.slots() to ask for more");
        }
        return slots[index];
    }
}
