package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.ConditionPart;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A condition with code for each of its parts, so that a "no" can be explained. */
public final class ConditionExplainer {
    private final ConditionPart part;
    private final Expression expression;
    private final List<ConditionExplainer> operands;

    public ConditionExplainer(ConditionPart part, Function<Op, Expression> linker) {
        this.part = part;
        expression = linker.apply(part.op());
        operands = part.operands().stream()
                .map(operand -> new ConditionExplainer(operand, linker))
                .collect(toList());
    }

    public boolean holds(RunState run) {
        return expression.bool().test(run);
    }

    /** The part that makes it false, with the values that it was given; nothing if it holds. */
    public Optional<Message> whyNot(RunState run) {
        if (holds(run)) {
            return Optional.empty();
        }
        if (part.operator().equals("&&")) {
            return operands.get(0).whyNot(run).or(() -> operands.get(1).whyNot(run));
        }
        List<Message> named = values(run).collect(toList());
        // A single value needs no name: it is the only thing in the condition that is not written out.
        List<?> values = named.size() == 1 ? named.get(0).values().subList(1, 2) : named;
        return Optional.of(
                values.isEmpty()
                        ? say("`{0}` was false", part.text())
                        : say("`{0}` was false ({1})", part.text(), Messages.listed(values)));
    }

    /** What is compared or passed in, apart from what is written out. A yes or no is told by what it is made of. */
    private Stream<Message> values(RunState run) {
        return operands.stream().flatMap(operand -> {
            Expression value = operand.expression;
            if (value.constant() != null || value.isSelf()) {
                return Stream.empty();
            }
            if (value.type() == Type.BOOL
                    && !part.operator().equals("==")
                    && !part.operator().equals("!=")) {
                return operand.values(run);
            }
            try {
                return Stream.of(say("{0} = {1}", operand.part.text(), quoted(value.evaluate(run))));
            } catch (RuntimeException inABranchNotTaken) {
                return Stream.empty();
            }
        });
    }

    private static Object quoted(Object value) {
        return value instanceof String text ? Values.quote(text) : new ShownValue(value);
    }
}
