package dev.deadwood.core.internal.compile.expression;

import java.util.List;

/** A parsed expression: a form, the token that names it, its operands, and the range of text that it covers. */
public record Syntax(Form form, Token token, List<Syntax> operands, int depth, int start, int end) {
    public enum Form {
        NUMBER,
        TEXT,
        NAME,
        LIST,
        CALL,
        MEMBER,
        INDEX,
        UNARY,
        BINARY,
        CONDITIONAL
    }

    public Syntax operand(int index) {
        return operands.get(index);
    }
}
