package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Parser;
import dev.deadwood.core.internal.compile.expression.Syntax;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Spells our expressions as BehaviorTree.CPP's scripts, where those have the same meaning. */
final class ScriptWriter {
    private static final int MAX_LENGTH = 10_000;

    private final Entries entries;
    private final Map<String, Op> constants;

    ScriptWriter(Entries entries, Library library) {
        this.entries = entries;
        constants = library.vocabulary().projectNames().constants();
    }

    /** An argument's value, be it plain or an expression. */
    Optional<Code> value(Json value) {
        return Literals.expression(value).map(this::expression).orElseGet(() -> literal(value));
    }

    Optional<Code> expression(String source) {
        return entries.attempt(() -> code(Parser.parse(source.replaceFirst("^=", ""))));
    }

    /** The value of an argument that is plain, or whose expression is only a literal or a constant. */
    Optional<Json> constant(Json value) {
        Optional<String> source = Literals.expression(value);
        if (source.isEmpty()) {
            return Optional.of(value);
        }
        return constant(Parser.parse(source.get()));
    }

    /** A statement that sets an entry. An entry keeps the type of its first value, so a number must never be an integer there. */
    static String assignment(String entry, Code value) {
        String code = value.text();
        if (value.type() == Type.NUMBER && code.matches("\\d+")) {
            code += ".0";
        } else if (value.type() == Type.NUMBER && code.contains("?")) {
            code = value.apply("+", Code.atom("0.0", Type.NUMBER)).text();
        }
        return entry + " := " + code;
    }

    static Optional<Code> literal(Json value) {
        if (value instanceof Json.Str text) {
            boolean fits = !text.value().contains("'") && XmlFile.canHold(text.value());
            return fits ? Optional.of(Code.atom("'" + text.value() + "'", Type.TEXT)) : Optional.empty();
        }
        if (value instanceof Json.Num number) {
            /* The library reads digits alone as a 64-bit integer. */
            String spelt = number.toString();
            return Optional.of(Code.atom(spelt.matches("-?\\d{16,}") ? spelt + ".0" : spelt, Type.NUMBER));
        }
        return value instanceof Json.Bool ? Optional.of(Code.atom(value.toString(), Type.BOOL)) : Optional.empty();
    }

    /** Its own {@code ==} takes numbers that are nearly equal for equal. */
    static Code equality(Code left, Code right) {
        if (left.type() == Type.NUMBER) {
            return left.apply(">=", right).apply("&&", left.apply("<=", right));
        }
        return left.apply("==", right);
    }

    private Optional<Json> constant(Syntax syntax) {
        String text = syntax.token().text();
        if (syntax.form() == Syntax.Form.TEXT) {
            return Optional.of(Json.of(text));
        }
        if (syntax.form() == Syntax.Form.NUMBER) {
            return PortValues.read(text, Type.NUMBER);
        }
        if (syntax.form() != Syntax.Form.NAME || entries.has(text)) {
            return Optional.empty();
        }
        if (text.matches("true|false")) {
            return PortValues.read(text, Type.BOOL);
        }
        return Optional.ofNullable(constants.get(text)).map(known -> Values.toJson(requireNonNull(known.constant())));
    }

    private Optional<Code> code(Syntax syntax) {
        if (syntax.form() == Syntax.Form.NAME && entries.has(syntax.token().text())) {
            return entries.inScript(syntax.token().text());
        }
        if (syntax.operands().isEmpty()) {
            return constant(syntax).flatMap(ScriptWriter::literal);
        }
        List<Code> operands = new ArrayList<>();
        for (Syntax operand : syntax.operands()) {
            Optional<Code> code = code(operand);
            if (code.isEmpty() || code.get().text().length() > MAX_LENGTH) {
                return Optional.empty();
            }
            operands.add(code.get());
        }
        String operator = syntax.token().text();
        return switch (syntax.form()) {
            case UNARY -> Optional.of(operands.get(0).prefixed(operator));
            case BINARY -> binary(operator, operands.get(0), operands.get(1));
            case CONDITIONAL -> Optional.of(operands.get(0).choose(operands.get(1), operands.get(2)));
            default -> Optional.empty();
        };
    }

    /** It has no remainder, and writes a number in a text in another way. */
    private static Optional<Code> binary(String operator, Code left, Code right) {
        if (operator.equals("%") || !left.type().equals(right.type())) {
            return Optional.empty();
        }
        if (operator.equals("==")) {
            return Optional.of(equality(left, right));
        }
        if (operator.equals("!=") && left.type() == Type.NUMBER) {
            return Optional.of(left.apply("<", right).apply("||", left.apply(">", right)));
        }
        return Optional.of(left.apply(operator, right));
    }
}
