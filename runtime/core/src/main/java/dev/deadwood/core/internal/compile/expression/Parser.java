package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses an expression by precedence climbing. */
public final class Parser {
    static final int MAX_DEPTH = 100;

    /** Binary operators, loosest first. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("==", "!="),
            List.of("<", "<=", ">", ">="),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private static final Map<String, String> MEANT =
            Map.of("=", "==", "&", "&&", "and", "&&", "|", "||", "or", "||", "（", "(", "）", ")", "，", ",", "！", "!");

    private final List<Token> tokens;
    private final boolean isCutOff;
    private int next;
    private int nesting;

    private Parser(String source) {
        tokens = Lexer.tokens(source);
        isCutOff = source.length() > Lexer.MAX_LENGTH;
    }

    public static Syntax parse(String source) {
        Parser parser = new Parser(source);
        Syntax syntax = parser.conditional();
        if (parser.peek().kind() != Token.Kind.END) {
            throw parser.unexpected(say("Put an operator such as + or && before it, or remove it."));
        }
        return syntax;
    }

    private Syntax conditional() {
        descend();
        Syntax syntax = binary(0);
        Token question = peek();
        if (accept("?")) {
            Syntax yes = conditional();
            expect(":");
            syntax = make(Syntax.Form.CONDITIONAL, question, List.of(syntax, yes, conditional()));
        }
        nesting--;
        return syntax;
    }

    private Syntax binary(int loosest) {
        Syntax left = unary();
        for (int level = level(peek()); level >= loosest; level = level(peek())) {
            Token operator = take();
            left = make(Syntax.Form.BINARY, operator, List.of(left, binary(level + 1)));
        }
        return left;
    }

    private static int level(Token token) {
        for (int level = 0; token.kind() == Token.Kind.SYMBOL && level < LEVELS.size(); level++) {
            if (LEVELS.get(level).contains(token.text())) {
                return level;
            }
        }
        return -1;
    }

    private Syntax unary() {
        Token operator = peek();
        if (!accept("!") && !accept("-")) {
            return postfix(primary());
        }
        descend();
        Syntax operand = unary();
        nesting--;
        return make(Syntax.Form.UNARY, operator, List.of(operand));
    }

    private Syntax postfix(Syntax first) {
        Syntax syntax = first;
        while (true) {
            Token token = peek();
            if (accept(".")) {
                if (peek().kind() != Token.Kind.NAME) {
                    throw unexpected(say("A property's name comes after the dot."));
                }
                syntax = make(Syntax.Form.MEMBER, take(), List.of(syntax));
            } else if (accept("[")) {
                Syntax index = conditional();
                expect("]");
                syntax = make(Syntax.Form.INDEX, token, List.of(syntax, index));
            } else {
                return syntax;
            }
        }
    }

    private Syntax primary() {
        Token token = peek();
        if (accept("(")) {
            Syntax inner = conditional();
            expect(")");
            return new Syntax(
                    inner.form(),
                    inner.token(),
                    inner.operands(),
                    inner.depth(),
                    token.start(),
                    tokens.get(next - 1).end());
        }
        if (accept("[")) {
            return make(Syntax.Form.LIST, token, listUntil("]"));
        }
        Syntax.Form form = switch (token.kind()) {
            case NUMBER -> Syntax.Form.NUMBER;
            case TEXT -> Syntax.Form.TEXT;
            case NAME -> Syntax.Form.NAME;
            default -> throw unexpected(say("A value or a name belongs here."));
        };
        take();
        return form == Syntax.Form.NAME && accept("(")
                ? make(Syntax.Form.CALL, token, listUntil(")"))
                : make(form, token, List.of());
    }

    private List<Syntax> listUntil(String closing) {
        List<Syntax> items = new ArrayList<>();
        if (!accept(closing)) {
            do {
                items.add(conditional());
            } while (accept(","));
            expect(closing);
        }
        return items;
    }

    private Syntax make(Syntax.Form form, Token token, List<Syntax> operands) {
        int depth = 1 + operands.stream().mapToInt(Syntax::depth).max().orElse(0);
        limit(depth);
        return new Syntax(
                form,
                token,
                operands,
                depth,
                operands.stream().mapToInt(Syntax::start).reduce(token.start(), Math::min),
                tokens.get(next - 1).end());
    }

    private void descend() {
        limit(++nesting);
    }

    private void limit(int depth) {
        if (depth > MAX_DEPTH) {
            throw new ExpressionException(
                    peek(),
                    say("This expression nests more than {0} deep.", MAX_DEPTH),
                    say("Keep parts of it in blackboard keys."));
        }
    }

    private Token peek() {
        if (isCutOff && next >= tokens.size() - 2) {
            throw new ExpressionException(
                    tokens.get(0),
                    say("This expression is longer than {0} characters.", Lexer.MAX_LENGTH),
                    say("Keep parts of it in blackboard keys."));
        }
        return tokens.get(next);
    }

    private Token take() {
        return tokens.get(next++);
    }

    private boolean accept(String symbol) {
        boolean found = peek().is(symbol);
        next += found ? 1 : 0;
        return found;
    }

    private void expect(String symbol) {
        if (!accept(symbol)) {
            throw unexpected(say("A `{0}` belongs here.", symbol));
        }
    }

    private ExpressionException unexpected(Message hint) {
        Token token = peek();
        if (token.kind() == Token.Kind.END) {
            return new ExpressionException(token, say("The expression ends too early."), hint);
        }
        if (token.kind() == Token.Kind.UNKNOWN && "'\"".contains(token.text())) {
            return new ExpressionException(
                    token, say("This quote is never closed."), say("A `{0}` belongs here.", token.text()));
        }
        String meant = MEANT.get(token.text());
        boolean decimalComma = token.is(",") && tokens.get(next + 1).kind() == Token.Kind.NUMBER;
        return new ExpressionException(
                token, say("`{0}` is not expected here.", token.text()), hintFor(meant, decimalComma, hint));
    }

    private static Message hintFor(@Nullable String meant, boolean decimalComma, Message hint) {
        if (meant != null) {
            return say("Did you mean `{0}`?", meant);
        }
        return decimalComma ? say("Write decimals with a point, as in 1.5.") : hint;
    }
}
