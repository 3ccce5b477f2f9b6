package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses BehaviorTree.CPP's scripts. {@code a < b < c} becomes two comparisons, and {@code a += b} an assignment of a sum. */
final class ScriptParser {
    private static final int MAX_NESTING = 60;
    private static final int MAX_SIZE = 500;

    private static final Pattern TOKEN =
            Pattern.compile("[@A-Za-z_]\\w*+|0[xX]\\p{XDigit}++|\\d++(?:\\.\\d++)?+(?:[eE][-+]?\\d++)?+"
                    + "|'[^']*+'|\"[^\"]*+\"|\\.\\.|&&|\\|\\||[-+*/:=!<>]=|\\S");

    private static final Set<String> ASSIGNMENTS = Set.of(":=", "=", "+=", "-=", "*=", "/=");

    /** From the loosest to the tightest. */
    private static final List<Set<String>> LEVELS = List.of(
            Set.of("||"),
            Set.of("&&"),
            Set.of("==", "!=", "<", "<=", ">", ">="),
            Set.of("|", "^"),
            Set.of("&"),
            Set.of("+", "-", ".."),
            Set.of("*", "/"));

    private final Matcher tokens;

    /** Empty at the end. */
    private String token = "";

    private int position;
    private int nesting;

    private ScriptParser(String source) {
        tokens = TOKEN.matcher(source);
        take();
    }

    /** The statements of a script, of which there is at least one. */
    static List<Script> parse(String source) throws Untranslatable {
        ScriptParser parser = new ScriptParser(source);
        List<Script> statements = new ArrayList<>();
        do {
            statements.add(parser.expression());
            while (parser.token.equals(";")) {
                parser.take();
            }
            if (statements.size() > MAX_SIZE) {
                throw Untranslatable.tooLong();
            }
        } while (!parser.token.isEmpty());
        return statements;
    }

    private Script expression() throws Untranslatable {
        descend();
        Script script = binary(0);
        if (token.equals("?")) {
            take();
            Script yes = expression();
            expect(":");
            script = make(Script.Form.CONDITIONAL, "?", script, yes, expression());
        } else if (ASSIGNMENTS.contains(token) && script.form() == Script.Form.NAME) {
            String operator = take().substring(0, 1);
            Script value = expression();
            if ("+-*/".contains(operator)) {
                value = make(Script.Form.BINARY, operator, script, value);
            }
            script = make(Script.Form.ASSIGNMENT, script.text(), value);
        }
        nesting--;
        return script;
    }

    private Script binary(int level) throws Untranslatable {
        if (level == LEVELS.size()) {
            return operand();
        }
        Script left = binary(level + 1);
        Script compared = null;
        while (LEVELS.get(level).contains(token)) {
            String operator = take();
            Script right = binary(level + 1);
            if (compared == null) {
                left = make(Script.Form.BINARY, operator, left, right);
            } else {
                left = make(Script.Form.BINARY, "&&", left, make(Script.Form.BINARY, operator, compared, right));
            }
            compared = Script.isComparison(operator) ? right : null;
        }
        return left;
    }

    private Script operand() throws Untranslatable {
        if (token.equals("(")) {
            take();
            Script inner = expression();
            expect(")");
            return inner;
        }
        if (token.matches("[-!~]")) {
            descend();
            Script unary = make(Script.Form.UNARY, take(), operand());
            nesting--;
            return unary;
        }
        if (token.matches("true|false")) {
            return Script.of(Script.Form.BOOL, take());
        }
        if (token.matches("@\\w+|[A-Za-z_]\\w*")) {
            return Script.of(Script.Form.NAME, take());
        }
        if (token.matches("0[xX]\\p{XDigit}{1,12}")) {
            return Script.of(Script.Form.NUMBER, String.valueOf(Long.parseLong(take().substring(2), 16)));
        }
        if (PortValues.read(token, Type.NUMBER).isPresent()) {
            return Script.of(Script.Form.NUMBER, take());
        }
        if (token.matches("(?s)['\"].+")) {
            String quoted = take();
            return Script.of(Script.Form.TEXT, quoted.substring(1, quoted.length() - 1));
        }
        throw unexpected();
    }

    private void descend() throws Untranslatable {
        if (++nesting > MAX_NESTING) {
            throw Untranslatable.tooLong();
        }
    }

    private static Script make(Script.Form form, String text, Script... operands) throws Untranslatable {
        Script script = Script.of(form, text, operands);
        if (script.size() > MAX_SIZE) {
            throw Untranslatable.tooLong();
        }
        return script;
    }

    private String take() {
        String taken = token;
        token = "";
        if (tokens.find()) {
            token = tokens.group();
            position = tokens.start() + 1;
        }
        return taken;
    }

    private void expect(String symbol) throws Untranslatable {
        if (!token.equals(symbol)) {
            throw unexpected();
        }
        take();
    }

    private Untranslatable unexpected() {
        if (token.isEmpty()) {
            return new Untranslatable(say("The script ends too early."));
        }
        return new Untranslatable(say("`{0}` is not expected at character {1} of the script.", token, position));
    }
}
