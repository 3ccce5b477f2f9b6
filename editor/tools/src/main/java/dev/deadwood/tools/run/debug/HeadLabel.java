package dev.deadwood.tools.run.debug;

/**
 * What is written over every creature's head.
 *
 * @param expression empty unless the kind is {@link Kind#EXPRESSION}
 */
public record HeadLabel(Kind kind, String expression) {
    public static final HeadLabel NOTHING = new HeadLabel(Kind.NOTHING, "");
    public static final HeadLabel STATE = new HeadLabel(Kind.STATE, "");

    /** The state is that of its state machines or, if it has none, the branch that it runs. */
    public enum Kind {
        NOTHING,
        STATE,
        EXPRESSION
    }

    /** The expression may start with {@code =}, as in a file. */
    public static HeadLabel of(String expression) {
        return new HeadLabel(Kind.EXPRESSION, expression.strip().replaceFirst("^=", ""));
    }
}
