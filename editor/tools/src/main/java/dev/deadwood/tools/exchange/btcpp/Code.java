package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.core.internal.format.value.Type;

/**
 * The text of an expression, in our language or in BehaviorTree.CPP's. The two order the operators that they share alike, except that
 * theirs chains comparisons. So a comparison inside another is always put in brackets.
 *
 * @param level how tightly its outermost operator binds
 */
record Code(String text, Type type, int level) {
    private static final int CONDITIONAL = 0;
    private static final int COMPARISON = 3;
    private static final int UNARY = 6;
    private static final int ATOM = 7;

    static Code atom(String text, Type type) {
        return new Code(text, type, text.startsWith("-") ? UNARY : ATOM);
    }

    static Code number(long value) {
        return atom(String.valueOf(value), Type.NUMBER);
    }

    Code prefixed(String operator) {
        return new Code(operator + within(ATOM), type, UNARY);
    }

    Code apply(String operator, Code right) {
        int own = switch (operator) {
            case "||" -> 1;
            case "&&" -> 2;
            case "+", "-" -> 4;
            case "*", "/", "%" -> 5;
            default -> COMPARISON;
        };
        return new Code(
                within(own == COMPARISON ? own + 1 : own) + " " + operator + " " + right.within(own + 1),
                own <= COMPARISON ? Type.BOOL : type,
                own);
    }

    Code choose(Code yes, Code no) {
        return new Code(within(1) + " ? " + yes.within(1) + " : " + no.within(1), yes.type, CONDITIONAL);
    }

    Code inside(String function) {
        return atom(function + "(" + text + ")", type);
    }

    private String within(int least) {
        return level < least ? "(" + text + ")" : text;
    }
}
