package dev.deadwood.core.internal.compile.expression;

import java.util.Optional;

/** The range of an expression's text that is an expression itself, such as an operand or a call. */
public record ExpressionPart(int start, int end) {
    /** The smallest part that holds the character at {@code offset}; nothing if the text does not parse. */
    public static Optional<ExpressionPart> at(String source, int offset) {
        try {
            return within(Parser.parse(source), offset);
        } catch (ExpressionException unfinished) {
            return Optional.empty();
        }
    }

    private static Optional<ExpressionPart> within(Syntax syntax, int offset) {
        if (offset < syntax.start() || offset >= syntax.end()) {
            return Optional.empty();
        }
        return syntax.operands().stream()
                .flatMap(operand -> within(operand, offset).stream())
                .findFirst()
                .or(() -> Optional.of(new ExpressionPart(syntax.start(), syntax.end())));
    }

    public String textIn(String source) {
        return source.substring(start, end);
    }
}
