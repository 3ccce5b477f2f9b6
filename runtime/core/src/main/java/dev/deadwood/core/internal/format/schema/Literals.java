package dev.deadwood.core.internal.format.schema;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads plain values, and says what was expected when one does not fit. */
public final class Literals {
    private static final int MOST_QUOTED = 40;

    private Literals() {}

    /** The expression that {@code json} holds, if it is text that starts with {@code =}. */
    public static Optional<String> expression(@Nullable Json json) {
        return json instanceof Json.Str text && text.value().startsWith("=")
                ? Optional.of(text.value().substring(1))
                : Optional.empty();
    }

    /** The value at the cursor. One of the wrong type or out of range is reported. */
    public static Optional<Object> read(Cursor at, Shape.Value shape) {
        Type type = shape.type() == Type.ANY ? Values.typeOf(at.value()).orElse(Type.TEXT) : shape.type();
        Optional<Object> value = Values.read(at.value(), type)
                .filter(read ->
                        !(read instanceof Double number) || shape.range().contains(number));
        if (value.isEmpty()) {
            mismatch(at, describe(shape), hint(at, shape));
        }
        return value;
    }

    /** Reports that the value at the cursor is not what is expected there. */
    public static void mismatch(Cursor at, Message expected, Message hint) {
        String written = String.valueOf(at.value());
        String quoted = written.length() > MOST_QUOTED ? written.substring(0, MOST_QUOTED) + "…" : written;
        at.error(
                at.key().matches("\\d+")
                        ? say("This item must be {0}, not {1}.", expected, quoted)
                        : say("`{0}` must be {1}, not {2}.", at.key(), expected, quoted),
                hint);
    }

    public static Message describe(Shape.Value shape) {
        return shape.type() == Type.NUMBER ? shape.range().describe() : describe(shape.type());
    }

    public static Message describe(Type type) {
        if (type instanceof Type.Choice choice) {
            return say("one of {0}", String.join(", ", choice.values()));
        }
        if (!(type instanceof Type.Basic basic)) {
            return type.equals(new Type.ListOf(Type.ANY)) ? say("a list") : say("a {0}", type);
        }
        return switch (basic) {
            case BOOL -> say("true or false");
            case NUMBER -> say("a number");
            case TEXT -> say("text");
            case POINT -> say("a point");
            case ENTITY -> say("an entity");
            case ANY -> say("a value");
        };
    }

    private static Message hint(Cursor at, Shape.Value shape) {
        Type type = shape.type();
        if (type instanceof Type.Choice choice) {
            return Hints.choose(at.text(), choice.values(), say("Pick one of them."));
        }
        if (at.value() instanceof Json.Str && type != Type.TEXT) {
            if (at.text().matches("true|false|-?\\d+(\\.\\d+)?")) {
                return say("Write it without the quotes.");
            }
            if (shape.computed()) {
                return say("To compute it from an expression, start it with =, as in \"={0}\".", at.text());
            }
        }
        return say("For example: {0}", example(type, shape.range()));
    }

    private static String example(Type type, Range range) {
        if (type instanceof Type.ListOf list) {
            return "[" + example(list.item(), range) + "]";
        }
        if (!(type instanceof Type.Basic basic)) {
            return Values.toJson(type.blank()).toString();
        }
        return switch (basic) {
            case BOOL -> "true";
            case NUMBER -> Json.of(range.clamp(1)).toString();
            case TEXT, ANY -> "\"abc\"";
            case POINT -> "[3, 4]";
            case ENTITY -> "null";
        };
    }
}
