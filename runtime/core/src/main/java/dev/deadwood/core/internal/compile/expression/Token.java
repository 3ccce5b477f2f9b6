package dev.deadwood.core.internal.compile.expression;

/**
 * A piece of an expression's text.
 *
 * @param text as written; for quoted text, what it stands for
 * @param start the offset of its first character
 * @param end the offset after its last
 */
public record Token(Kind kind, String text, int start, int end) {
    /** What a token is. Text that is none of the others is {@code UNKNOWN}. */
    public enum Kind {
        NAME,
        NUMBER,
        TEXT,
        SYMBOL,
        UNKNOWN,
        END
    }

    public boolean is(String symbol) {
        return kind == Kind.SYMBOL && text.equals(symbol);
    }
}
