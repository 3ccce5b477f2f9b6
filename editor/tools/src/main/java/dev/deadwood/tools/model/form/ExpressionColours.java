package dev.deadwood.tools.model.form;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import java.util.ArrayList;
import java.util.List;

/** Sorts an expression's text into the kinds that an editor colours. It works on half-typed text too. */
public final class ExpressionColours {
    private ExpressionColours() {}

    /** What a piece of the text is. */
    public enum Kind {
        PLAIN,
        NUMBER,
        TEXT,
        KEYWORD,
        FUNCTION,
        PROPERTY,
        NAME,
        OPERATOR
    }

    /** So many characters of one kind. */
    public record Span(Kind kind, int length) {}

    /** Spans that cover the whole text, in order. */
    public static List<Span> of(String source) {
        List<Span> spans = new ArrayList<>();
        List<Token> tokens = Lexer.tokens(source);
        int covered = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            spans.add(new Span(Kind.PLAIN, token.start() - covered));
            spans.add(new Span(kindOf(tokens, i), token.end() - token.start()));
            covered = token.end();
        }
        spans.removeIf(span -> span.length() == 0);
        return spans;
    }

    private static Kind kindOf(List<Token> tokens, int index) {
        return switch (tokens.get(index).kind()) {
            case NUMBER -> Kind.NUMBER;
            case TEXT -> Kind.TEXT;
            case SYMBOL -> Kind.OPERATOR;
            case NAME -> kindOfName(tokens, index);
            case UNKNOWN, END -> Kind.PLAIN;
        };
    }

    private static Kind kindOfName(List<Token> tokens, int index) {
        if (index > 0 && tokens.get(index - 1).is(".")) {
            return Kind.PROPERTY;
        }
        if (tokens.get(index + 1).is("(")) {
            return Kind.FUNCTION;
        }
        return Lexer.KEYWORDS.contains(tokens.get(index).text()) ? Kind.KEYWORD : Kind.NAME;
    }
}
