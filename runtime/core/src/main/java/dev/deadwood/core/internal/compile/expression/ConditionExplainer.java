package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.problem.Message;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A condition with each of its parts compiled, with the same random numbers as the whole, so that a "no" can be explained. */
public final class ConditionExplainer {
    private final String source;
    private final Syntax whole;
    private final IdentityHashMap<Syntax, Expression> parts;

    ConditionExplainer(String source, Syntax whole, IdentityHashMap<Syntax, Expression> parts) {
        this.source = source;
        this.whole = whole;
        this.parts = parts;
    }

    public boolean holds(Frame frame) {
        return part(whole).bool().test(frame);
    }

    /** The part that makes it false, with the values that it was given; nothing if it holds. */
    public Optional<Message> whyNot(Frame frame) {
        if (holds(frame)) {
            return Optional.empty();
        }
        Syntax culprit = whole;
        while (culprit.token().is("&&")) {
            culprit = culprit.operand(part(culprit.operand(0)).bool().test(frame) ? 1 : 0);
        }
        String text = source.substring(culprit.start(), culprit.end());
        List<Message> named = values(culprit, frame).toList();
        // A single value needs no name: it is the only thing in the condition that is not written out.
        List<?> values = named.size() == 1 ? named.get(0).values().subList(1, 2) : named;
        return Optional.of(
                values.isEmpty()
                        ? say("`{0}` was false", text)
                        : say("`{0}` was false ({1})", text, Messages.listed(values)));
    }

    /** What is compared or passed in, apart from what is written out. A yes or no is told by what it is made of. */
    private Stream<Message> values(Syntax syntax, Frame frame) {
        return syntax.operands().stream().flatMap(operand -> {
            Expression value = part(operand);
            if (value.constant() != null || value.equals(Expression.SELF)) {
                return Stream.empty();
            }
            if (value.type() == Type.BOOL
                    && !syntax.token().is("==")
                    && !syntax.token().is("!=")) {
                return values(operand, frame);
            }
            try {
                return Stream.of(say(
                        "{0} = {1}", source.substring(operand.start(), operand.end()), quoted(value.evaluate(frame))));
            } catch (RuntimeException inABranchNotTaken) {
                return Stream.empty();
            }
        });
    }

    private static Object quoted(Object value) {
        return value instanceof String text ? Lexer.quote(text) : new ShownValue(value);
    }

    private Expression part(Syntax syntax) {
        return requireNonNull(parts.get(syntax));
    }
}
