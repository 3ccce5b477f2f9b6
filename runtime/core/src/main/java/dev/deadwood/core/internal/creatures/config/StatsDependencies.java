package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.run.Expression;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a creature's stats depend on besides its own variables. This decides when they are computed again. */
public final class StatsDependencies {
    private final Map<String, Expression> globalInputs = new TreeMap<>();
    private boolean perCreature;

    /** Random numbers are fixed at spawn, so they are no dependency. {@code isBound} says whether the game has code of a name. */
    void add(Op value, Function<Op, Expression> code, Predicate<String> isBound) {
        boolean isFunction = value.kind() == OpKind.FUNCTION;
        boolean isOfTheWorld = isFunction
                && value.arguments().isEmpty()
                && !value.callee().isGames()
                && !isBound.test(value.callee().name());
        if (isOfTheWorld || value.kind() == OpKind.NOW) {
            globalInputs.computeIfAbsent(
                    value.kind() == OpKind.NOW ? "" : value.callee().name(), name -> code.apply(value));
        } else {
            perCreature |= isFunction
                    || value.kind() == OpKind.PROPERTY
                    || value.kind() == OpKind.FLAG
                    || value.kind() == OpKind.DT;
        }
        value.arguments().forEach(operand -> add(operand, code, isBound));
    }

    /** Whether the stats depend on state of the one creature other than its variables. */
    public boolean arePerCreature() {
        return perCreature;
    }

    /** The things that they read which are the same for all, such as the difficulty, by their function's name. */
    public Map<String, Expression> globalInputs() {
        return Collections.unmodifiableMap(globalInputs);
    }
}
