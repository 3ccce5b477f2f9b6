package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.compile.expression.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a creature's values depend on beside its own variables, which says when they need looking at again. */
public final class StatsDependencies {
    /** These roll with the random numbers of the creature's birth, so they never change. */
    private static final Set<String> DICE = Set.of("chance", "uniform", "randomInt", "pick");

    private final List<Expression> surroundings = new ArrayList<>();
    private boolean unforeseeable;

    void add(Expression value, ProgramBuilder builder) {
        if (value.term() instanceof Term.Call call && !call.function().pure()) {
            boolean builtIn = builder.isBuiltIn(call.function());
            if (builtIn && call.operands().isEmpty()) {
                surroundings.add(value);
            } else {
                unforeseeable |= !builtIn || !DICE.contains(call.function().name());
            }
        }
        unforeseeable |= value.term() instanceof Term.Property;
        value.term().operands().forEach(operand -> add(operand, builder));
    }

    /** Whether they can change for one creature that has written nothing, and not for all. */
    public boolean areUnforeseeable() {
        return unforeseeable;
    }

    /** The things that they read which are the same for all, such as the difficulty. */
    public List<Object> surroundings(Frame frame) {
        return surroundings.stream().map(each -> each.evaluate(frame)).toList();
    }
}
