package dev.deadwood.tools.exchange.behavior3lua;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Code in a node's argument, as one of our expressions. Only what means the same in Lua, in JavaScript and here is taken: arithmetic,
 * comparisons, and those joined by and, or and not.
 *
 * @param keys the type of each key that it reads
 */
record Formula(String expression, Type type, Map<String, Type> keys) {
    /** Keeps it within the depth that our expressions may have. */
    private static final int MOST_TOKENS = 90;

    private static final List<String> RESERVED = List.of("and", "or", "not", "nil", "null", "undefined");

    static Optional<Formula> parse(String code) {
        // Neither language's escapes are ours, and two dashes start a comment in Lua.
        if (code.contains("\\") || code.contains("--")) {
            return Optional.empty();
        }
        List<Token> tokens = Lexer.tokens(code);
        if (tokens.size() > MOST_TOKENS) {
            return Optional.empty();
        }
        Reader reader = new Reader(code, tokens);
        Type type = reader.logic();
        if (reader.hasFailed || reader.next().kind() != Token.Kind.END) {
            return Optional.empty();
        }
        return Optional.of(new Formula(reader.out.toString(), type, reader.keys));
    }

    /** Each rule writes what it has read, and returns its type. */
    private static final class Reader {
        private final String code;
        private final List<Token> tokens;
        private final StringBuilder out = new StringBuilder();
        private final Map<String, Type> keys = new LinkedHashMap<>();
        private int at;
        private boolean hasFailed;

        Reader(String code, List<Token> tokens) {
            this.code = code;
            this.tokens = tokens;
        }

        Type logic() {
            Type type = comparison();
            while (accept(" && ", "&&", "and") || accept(" || ", "||", "or")) {
                require(type == Type.BOOL && comparison() == Type.BOOL);
            }
            return type;
        }

        private Type comparison() {
            if (acceptsTestOfKey()) {
                return Type.BOOL;
            }
            int start = at;
            Type left = arithmetic();
            boolean isLeftAKey = at == start + 1 && tokens.get(start).kind() == Token.Kind.NAME;
            if (acceptsEquality()) {
                // Two keys that are compared might hold anything.
                boolean isRightAKey = next().kind() == Token.Kind.NAME;
                int right = at;
                require(left == Type.NUMBER && arithmetic() == Type.NUMBER);
                require(!(isLeftAKey && isRightAKey && at == right + 1));
                return Type.BOOL;
            }
            if (Stream.of("<=", ">=", "<", ">").anyMatch(sign -> accept(" " + sign + " ", sign))) {
                require(left == Type.NUMBER && arithmetic() == Type.NUMBER);
                return Type.BOOL;
            }
            return left;
        }

        /** A key that is compared with text, true or false. If that is not what follows, nothing is read. */
        private boolean acceptsTestOfKey() {
            int start = at;
            int length = out.length();
            Token key = next();
            if (isKey(key)) {
                out.append(tokens.get(at++).text());
                if (acceptsEquality()) {
                    if (next().kind() == Token.Kind.TEXT) {
                        out.append(Values.quote(tokens.get(at++).text()));
                        read(key, Type.TEXT);
                        return true;
                    }
                    if (accept("true", "true") || accept("false", "false")) {
                        read(key, Type.BOOL);
                        return true;
                    }
                }
            }
            at = start;
            out.setLength(length);
            return false;
        }

        private boolean acceptsEquality() {
            return accept(" == ", "===", "==") || accept(" != ", "!==", "!=", "~=");
        }

        private Type arithmetic() {
            Type type = operand();
            while (Stream.of("+", "-", "*", "/").anyMatch(sign -> accept(" " + sign + " ", sign))) {
                // A constant that is no number would be an error here.
                boolean isDivisor = tokens.get(at - 1).is("/");
                require(!isDivisor
                        || isKey(next())
                        || PortValues.number(next().text()).orElse(0.0) != 0);
                require(type == Type.NUMBER && operand() == Type.NUMBER);
            }
            return type;
        }

        private Type operand() {
            if (accept("-", "-")) {
                require(operand() == Type.NUMBER);
                return Type.NUMBER;
            }
            if (accept("!", "!", "not")) {
                require(operand() == Type.BOOL);
                return Type.BOOL;
            }
            if (accept("(", "(")) {
                Type type = logic();
                require(accept(")", ")"));
                return type;
            }
            Token token = next();
            boolean isNumber = token.kind() == Token.Kind.NUMBER
                    && PortValues.number(token.text()).isPresent();
            require(isNumber || isKey(token));
            if (!hasFailed) {
                out.append(tokens.get(at++).text());
                if (!isNumber) {
                    read(token, Type.NUMBER);
                }
            }
            return Type.NUMBER;
        }

        /** Reads any of the spellings, which may be several of our tokens, and writes ours. */
        private boolean accept(String ours, String... spellings) {
            Token first = next();
            for (String spelling : spellings) {
                boolean isThere = first.kind() == Token.Kind.NAME
                        ? first.text().equals(spelling)
                        : code.startsWith(spelling, first.start());
                if (isThere && !hasFailed) {
                    int end = first.start() + spelling.length();
                    while (next().start() < end) {
                        require(tokens.get(at++).end() <= end);
                    }
                    out.append(ours);
                    return true;
                }
            }
            return false;
        }

        private void read(Token key, Type type) {
            require(keys.computeIfAbsent(key.text(), any -> type) == type);
        }

        private static boolean isKey(Token token) {
            return token.kind() == Token.Kind.NAME
                    && ForeignTree.isUsableKey(token.text())
                    && !RESERVED.contains(token.text());
        }

        private Token next() {
            return tokens.get(at);
        }

        private void require(boolean holds) {
            hasFailed |= !holds;
        }
    }
}
