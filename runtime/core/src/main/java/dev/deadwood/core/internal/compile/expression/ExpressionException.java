package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.problem.Message;

/** A mistake in an expression, with the range of its text that is at fault. */
public final class ExpressionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Token token;
    private final transient Message problem;
    private final transient Message hint;

    public ExpressionException(Token token, Message problem, Message hint) {
        super(problem + " " + hint, null, false, false);
        this.token = token;
        this.problem = problem;
        this.hint = hint;
    }

    public Token token() {
        return token;
    }

    public Message problem() {
        return problem;
    }

    public Message hint() {
        return hint;
    }

    /** Reports it as an error of the field that holds the expression. */
    public void reportAt(Cursor field) {
        field.error(say("In `{0}`, at character {1}: {2}", field.key(), token.start() + 1, problem), hint);
    }
}
