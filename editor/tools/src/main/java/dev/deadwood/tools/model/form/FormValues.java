package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.edit.DefaultValues;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Converts between a field's value and the text in its box. */
public final class FormValues {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d+,\\d+");
    private static final Pattern THOUSANDS_OR_DECIMAL = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    private FormValues() {}

    /** Whether a list is typed in one box, with commas, and not given a row for each item. */
    public static boolean isInline(Type.ListOf list) {
        return list.item() == Type.TEXT || list.item() == Type.ANY || Type.isRunTimeOnly(list.item());
    }

    /** Whether typing on could still give a plain number or point. If not, the text is the start of an expression. */
    public static boolean canBecomePlain(String typed, Type type) {
        return typed.matches(
                type == Type.POINT ? "[-+\\d.,，;\\s()\\[\\]]*" : "\\s*[-+]?([\\d.,]+([eE][-+]?\\d*)?)?\\s*");
    }

    /** A value as its box shows it; an expression without its =. */
    public static String show(@Nullable Json value, Shape shape) {
        if (value instanceof Json.Str text) {
            return shape instanceof Shape.Value typed && typed.computed()
                    ? Literals.expression(value).orElse(text.value())
                    : text.value();
        }
        if (value instanceof Json.Arr list && !shape.equals(Shape.fixed(Type.ANY))) {
            return list.items().stream()
                    .map(item -> show(item, Shape.Open.OPEN))
                    .collect(Collectors.joining(", "));
        }
        return value == null ? "" : value.toString();
    }

    /**
     * The value that typed text means, or null for an empty box. Where an expression is allowed, text that cannot be a
     * plain value is taken as one.
     *
     * @throws EditRefusedException if it means nothing, or could mean two things
     */
    public static @Nullable Json read(String typed, Shape shape, boolean asExpression) {
        String text = typed.strip();
        if (!(shape instanceof Shape.Value value)) {
            if (text.isEmpty()) {
                return null;
            }
            return Json.of(shape == Shape.Text.PROSE ? typed : text);
        }
        Type type = value.type();
        if (text.isEmpty()) {
            return null;
        }
        Json number =
                type == Type.NUMBER || (type == Type.ANY && NUMBER.matcher(text).matches()) ? number(text) : null;
        if (number != null) {
            return within(number, value);
        }
        if (asExpression || (value.computed() && (type == Type.NUMBER || Type.isRunTimeOnly(type)))) {
            return Json.of("=" + text.replaceFirst("^=\\s*", ""));
        }
        if (type == Type.NUMBER) {
            throw new EditRefusedException(
                    say("This must be {0}.", value.range().describe()));
        }
        if (type == Type.POINT) {
            return point(text, value);
        }
        if (type instanceof Type.ListOf) {
            return Json.of(Arrays.stream(text.split("[,，]", -1))
                    .map(String::strip)
                    .filter(item -> !item.isEmpty())
                    .map(Json::of)
                    .toList());
        }
        if (type == Type.ANY && text.matches("[\\[{].*[]}]")) {
            return structure(text);
        }
        if (type == Type.ANY && text.matches("true|false")) {
            return Json.of(text.equals("true"));
        }
        // Text that starts with = would be read as an expression, so it is saved as one that yields it.
        return Json.of(value.computed() && typed.startsWith("=") ? "=" + Values.quote(typed) : typed);
    }

    /** A plain value as an expression that yields it. */
    public static String asExpression(@Nullable Json value, Type type) {
        if (value instanceof Json.Str text) {
            return Literals.expression(value).orElse(Values.quote(text.value()));
        }
        if (value instanceof Json.Arr list) {
            Type item = type instanceof Type.ListOf of ? of.item() : Type.NUMBER;
            String items =
                    list.items().stream().map(each -> asExpression(each, item)).collect(Collectors.joining(", "));
            return type == Type.POINT ? "point(" + items + ")" : "[" + items + "]";
        }
        return value == null ? "" : value.toString();
    }

    /** What a field holds when it is switched from an expression to a plain value. */
    public static @Nullable Json plain(@Nullable Json expression, Field field) {
        Shape.Value shape = (Shape.Value) field.shape();
        String source = Literals.expression(expression).orElse("").strip();
        List<Token> tokens = Lexer.tokens(source);
        if (tokens.size() == 2
                && tokens.get(0).kind() == Token.Kind.TEXT
                && !tokens.get(0).text().startsWith("=")) {
            return Json.of(tokens.get(0).text());
        }
        if (source.matches("true|false")) {
            return Json.of(source.equals("true"));
        }
        return field.preset() != null && Literals.expression(field.preset()).isEmpty()
                ? field.preset()
                : DefaultValues.literal(shape);
    }

    /** Brackets that hold no JSON are only text. */
    private static Json structure(String text) {
        try {
            return JsonReader.parse(text);
        } catch (ProblemException notJson) {
            return Json.of(text);
        }
    }

    private static Json point(String text, Shape.Value shape) {
        String[] parts = text.replaceAll("^[(\\[]|[)\\]]$", "").strip().split("\\s*[,，;]\\s*|\\s+", -1);
        if ((parts.length == 2 || parts.length == 3)
                && Arrays.stream(parts).allMatch(part -> NUMBER.matcher(part).matches())) {
            return Json.of(Arrays.stream(parts)
                    .map(part -> new Json.Num(new BigDecimal(part)))
                    .toList());
        }
        if (shape.computed() && !text.matches("[-+\\d.,;\\s]+")) {
            return Json.of("=" + text.replaceFirst("^=\\s*", ""));
        }
        throw new EditRefusedException(say("Write a point as two numbers, as in 3.5, 4. A third is its height."));
    }

    private static @Nullable Json number(String text) {
        if (THOUSANDS_OR_DECIMAL.matcher(text).matches()) {
            throw new EditRefusedException(say("Write {0} or {1}.", text.replace(",", ""), text.replace(',', '.')));
        }
        String plain = DECIMAL_COMMA.matcher(text).matches() ? text.replace(',', '.') : text;
        return NUMBER.matcher(plain).matches() ? new Json.Num(new BigDecimal(plain)) : null;
    }

    private static Json within(Json number, Shape.Value shape) {
        if (!shape.range().contains(((Json.Num) number).value().doubleValue())) {
            throw new EditRefusedException(
                    say("This must be {0}.", shape.range().describe()));
        }
        return number;
    }
}
