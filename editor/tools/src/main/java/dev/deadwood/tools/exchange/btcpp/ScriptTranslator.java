package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns BehaviorTree.CPP's scripts into our expressions. Theirs convert between bools, numbers and texts; ours must spell that out. */
final class ScriptTranslator {
    private static final int MAX_LENGTH = 4000;

    /** Two numbers are equal there if they are this close. */
    private static final Code TOLERANCE = Code.atom("1.2e-7", Type.NUMBER);

    private final TreeKeys keys;

    ScriptTranslator(TreeKeys keys) {
        this.keys = keys;
    }

    /** An expression of that type, which our compiler takes. */
    Code translate(Script script, Type type) throws Untranslatable {
        Code code = as(script, type);
        try {
            ExpressionCompiler.checkSyntax(code.text());
        } catch (ExpressionException tooDeep) {
            throw Untranslatable.tooLong();
        }
        return code;
    }

    /** The same as an argument, which is a plain value where it can be. */
    Json argument(Script script, Type type) throws Untranslatable {
        Code code = translate(script, type);
        if (type == Type.TEXT && script.operands().isEmpty() && code.text().equals(Values.quote(script.text()))) {
            return PortValues.read(script.text(), type).orElseThrow();
        }
        if (type == Type.NUMBER || type == Type.BOOL) {
            return PortValues.read(code.text(), type).orElse(Json.of("=" + code.text()));
        }
        return Json.of("=" + code.text());
    }

    Type typeOf(Script script) throws Untranslatable {
        return code(script).type();
    }

    private Code as(Script script, Type type) throws Untranslatable {
        if (script.form() == Script.Form.CONDITIONAL) {
            return limited(
                    as(script.operand(0), Type.BOOL).choose(as(script.operand(1), type), as(script.operand(2), type)));
        }
        if (script.form() == Script.Form.TEXT && type != Type.TEXT) {
            return literal(script.text(), type).orElseThrow(() -> mismatch(Values.quote(script.text()), type));
        }
        if (script.form() == Script.Form.BOOL && type == Type.NUMBER) {
            return Code.number(script.text().equals("true") ? 1 : 0);
        }
        return converted(code(script), type);
    }

    private static Code converted(Code code, Type type) throws Untranslatable {
        if (code.type().equals(type)) {
            return code;
        }
        if (code.type() == Type.BOOL && (type == Type.NUMBER || type == Type.TEXT)) {
            return converted(code.choose(Code.number(1), Code.number(0)), type);
        }
        if (code.type() == Type.NUMBER && type == Type.TEXT) {
            return text("").apply("+", code);
        }
        if (code.type() == Type.NUMBER && type == Type.BOOL) {
            return code.apply("!=", Code.number(0));
        }
        if (code.type() == Type.TEXT && type == Type.BOOL) {
            return code.apply("==", text("true")).apply("||", code.apply("==", text("1")));
        }
        throw mismatch(code.text(), type);
    }

    private static Optional<Code> literal(String text, Type type) {
        if (type == Type.BOOL && text.matches("[01]")) {
            return Optional.of(Code.atom(String.valueOf(text.equals("1")), type));
        }
        if (type == Type.NUMBER && text.matches("true|false")) {
            return Optional.of(Code.number(text.equals("true") ? 1 : 0));
        }
        return PortValues.read(text, type).map(value -> Code.atom(spelt(value), type));
    }

    private static String spelt(Json value) {
        if (value instanceof Json.Arr list) {
            return list.items().stream().map(ScriptTranslator::spelt).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof Json.Str text ? Values.quote(text.value()) : value.toString();
    }

    private Code code(Script script) throws Untranslatable {
        return limited(
                switch (script.form()) {
                    case NUMBER -> literal(script.text(), Type.NUMBER).orElseThrow();
                    case BOOL -> Code.atom(script.text(), Type.BOOL);
                    case TEXT -> text(script.text());
                    case NAME -> name(script.text());
                    case UNARY -> unary(script);
                    case BINARY -> binary(script);
                    case CONDITIONAL -> conditional(script);
                    case ASSIGNMENT ->
                        throw new Untranslatable(say("An expression here cannot set the key `{0}`.", script.text()));
                });
    }

    private Code name(String name) throws Untranslatable {
        if (keys.isEnum(name)) {
            return text(name);
        }
        return Code.atom(keys.key(name).name(), keys.key(name).type());
    }

    private Code unary(Script script) throws Untranslatable {
        if (script.text().equals("!")) {
            return as(script.operand(0), Type.BOOL).prefixed("!");
        }
        Code negative = as(script.operand(0), Type.NUMBER).prefixed("-");
        return script.text().equals("~") ? negative.apply("-", Code.number(1)) : negative;
    }

    private Code conditional(Script script) throws Untranslatable {
        Code yes = code(script.operand(1));
        Code no = code(script.operand(2));
        Type type = wider(yes, no);
        return as(script.operand(0), Type.BOOL).choose(converted(yes, type), converted(no, type));
    }

    private Code binary(Script script) throws Untranslatable {
        String operator = script.text();
        Script left = script.operand(0);
        Script right = script.operand(1);
        return switch (operator) {
            case "&&", "||" -> as(left, Type.BOOL).apply(operator, as(right, Type.BOOL));
            case "==", "!=" -> equality(operator, left, right);
            case ".." -> as(left, Type.TEXT).apply("+", as(right, Type.TEXT));
            case "&", "|", "^" -> bitwise(operator, code(left), code(right));
            case "+", "-", "*", "/" -> arithmetic(script);
            default -> as(left, Type.NUMBER).apply(operator, as(right, Type.NUMBER));
        };
    }

    private Code arithmetic(Script script) throws Untranslatable {
        Code left = code(script.operand(0));
        Code right = code(script.operand(1));
        Type type = script.text().equals("+") && wider(left, right) == Type.TEXT ? Type.TEXT : Type.NUMBER;
        Code result = converted(left, type).apply(script.text(), converted(right, type));
        boolean hasKeys =
                script.parts().stream().anyMatch(part -> part.form() == Script.Form.NAME && !keys.isEnum(part.text()));
        if (type == Type.NUMBER && !hasKeys && Double.isNaN(valueOf(script))) {
            throw mismatch(result.text(), type);
        }
        return result;
    }

    /** The value of plain arithmetic on numbers, or NaN. Our compiler refuses a constant that is NaN. */
    private static double valueOf(Script script) {
        if (script.form() == Script.Form.NUMBER) {
            return Double.parseDouble(script.text());
        }
        if (script.is(Script.Form.UNARY, "-")) {
            return -valueOf(script.operand(0));
        }
        if (script.form() != Script.Form.BINARY) {
            return Double.NaN;
        }
        double left = valueOf(script.operand(0));
        double right = valueOf(script.operand(1));
        return switch (script.text()) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> left / right;
            default -> Double.NaN;
        };
    }

    private Code equality(String operator, Script left, Script right) throws Untranslatable {
        Code first = code(left);
        Code second = code(right);
        if (left.form() == Script.Form.TEXT && second.type() != Type.TEXT) {
            first = literal(left.text(), second.type()).orElse(first);
        } else if (right.form() == Script.Form.TEXT && first.type() != Type.TEXT) {
            second = literal(right.text(), first.type()).orElse(second);
        } else if (first.type() == Type.TEXT && right.form() == Script.Form.BOOL) {
            first = converted(first, Type.BOOL);
        }
        Type type = wider(first, second);
        first = converted(first, type);
        second = converted(second, type);
        if (type == Type.NUMBER && keys.hasFractions() && !first.text().equals(second.text())) {
            return first.apply("-", second).inside("abs").apply(operator.equals("==") ? "<" : ">=", TOLERANCE);
        }
        return first.apply(operator, second);
    }

    /** We have no such operators, but each bit of a constant mask can be tested with a division. */
    private static Code bitwise(String operator, Code left, Code right) throws Untranslatable {
        if (left.type() == Type.BOOL && right.type() == Type.BOOL) {
            return left.apply(operator.equals("^") ? "!=" : operator + operator, right);
        }
        boolean isMaskLast = right.text().matches("\\d{1,12}");
        Code mask = isMaskLast ? right : left;
        if (!mask.text().matches("\\d{1,12}")) {
            throw new Untranslatable(say(
                    "Our expressions have `{0}` only between bools, or with a whole number on one side.", operator));
        }
        Code value = converted(isMaskLast ? left : right, Type.NUMBER);
        Code common = null;
        for (long bits = Long.parseLong(mask.text()); bits != 0; bits &= bits - 1) {
            Code bit = Code.number(Long.lowestOneBit(bits));
            Code part = value.apply("/", bit)
                    .inside("floor")
                    .apply("%", Code.number(2))
                    .inside("abs")
                    .apply("*", bit);
            common = common == null ? part : common.apply("+", part);
        }
        if (common == null) {
            common = mask;
        }
        if (operator.equals("&")) {
            return common;
        }
        return value.apply("+", mask).apply("-", operator.equals("|") ? common : common.apply("*", Code.number(2)));
    }

    private static Type wider(Code left, Code right) {
        if (left.type().equals(right.type())) {
            return left.type();
        }
        return left.type() == Type.TEXT || right.type() == Type.TEXT ? Type.TEXT : Type.NUMBER;
    }

    private static Code text(String value) {
        return Code.atom(Values.quote(value), Type.TEXT);
    }

    private static Code limited(Code code) throws Untranslatable {
        if (code.text().length() > MAX_LENGTH) {
            throw Untranslatable.tooLong();
        }
        return code;
    }

    private static Untranslatable mismatch(String code, Type type) {
        return new Untranslatable(say("`{0}` is used as {1}, which it is not.", code, Literals.describe(type)));
    }
}
