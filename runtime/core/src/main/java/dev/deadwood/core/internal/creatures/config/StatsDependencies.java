package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.compile.expression.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a creature's stats depend on besides its own variables. This decides when they are computed again. */
public final class StatsDependencies {
    /** These are fixed at spawn, so they never change. */
    private static final Set<String> RANDOM_FUNCTIONS = Set.of("chance", "uniform", "randomInt", "pick");

    private final List<Expression> globalInputs = new ArrayList<>();
    private boolean perCreature;

    void add(Expression value, ProgramBuilder builder) {
        if (value.term() instanceof Term.Call call && !call.function().pure()) {
            boolean builtIn = builder.isBuiltIn(call.function());
            if (builtIn && call.operands().isEmpty()) {
                globalInputs.add(value);
            } else {
                perCreature |=
                        !builtIn || !RANDOM_FUNCTIONS.contains(call.function().name());
            }
        }
        perCreature |= value.term() instanceof Term.Property;
        value.term().operands().forEach(operand -> add(operand, builder));
    }

    /** Whether the stats depend on state of the one creature other than its variables. */
    public boolean arePerCreature() {
        return perCreature;
    }

    /** The things that they read which are the same for all, such as the difficulty. */
    public List<Object> globalInputs(Frame frame) {
        return globalInputs.stream().map(each -> each.evaluate(frame)).toList();
    }
}
