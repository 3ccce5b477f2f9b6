package dev.deadwood.core.internal.format.value;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts values from JSON, from a game's code, and to text. */
public final class Values {
    private Values() {}

    /** The value that {@code json} spells, if it is of the type. Null spells a none entity or no place. */
    public static Optional<Object> read(@Nullable Json json, Type type) {
        if (json == null || json == Json.Null.NULL) {
            boolean hasNone = Type.isRunTimeOnly(type) || type == Type.POINT;
            return hasNone ? Optional.of(type.blank()) : Optional.empty();
        }
        if (type instanceof Type.Declared) {
            return Optional.empty();
        }
        if (json instanceof Json.Arr array) {
            if (type == Type.POINT) {
                return read(json, new Type.ListOf(Type.NUMBER)).flatMap(Values::point);
            }
            return type instanceof Type.ListOf list
                    ? all(array.items(), item -> read(item, list.item()))
                    : Optional.empty();
        }
        if (json instanceof Json.Num number) {
            double value = number.value().doubleValue();
            return type == Type.NUMBER && Double.isFinite(value) ? Optional.of(value) : Optional.empty();
        }
        if (json instanceof Json.Bool flag) {
            return convert(flag.value(), type);
        }
        return json instanceof Json.Str text ? convert(text.value(), type) : Optional.empty();
    }

    /** The type that {@code json} has when none is declared. A pair of numbers counts as a list. */
    public static Optional<Type> typeOf(@Nullable Json json) {
        if (json instanceof Json.Arr array && !array.items().isEmpty()) {
            Json first = array.items().get(0);
            return (first instanceof Json.Arr ? Optional.of(Type.POINT) : typeOf(first)).map(Type.ListOf::new);
        }
        return Stream.of(Type.BOOL, Type.NUMBER, Type.TEXT)
                .filter(type -> read(json, type).isPresent())
                .findFirst();
    }

    /**
     * A game's value in the engine's own form, if it fits the type. Any Java enum will do, and any number but NaN. An entity may be
     * its id, and null is none.
     */
    public static Optional<Object> convert(@Nullable Object value, Type type) {
        if (type instanceof Type.Declared || (value == null && type == Type.ENTITY)) {
            return Optional.of(value == null ? type.blank() : value);
        }
        if (type instanceof Type.ListOf list) {
            return value instanceof List<?> items ? all(items, item -> convert(item, list.item())) : Optional.empty();
        }
        if (value instanceof Number number && type == Type.ENTITY) {
            boolean isId = number instanceof Long id ? id >= Entity.NONE_ID : EntityIds.isExact(number.doubleValue());
            return isId ? Optional.of(new Entity(number.longValue())) : Optional.empty();
        }
        if (value == null || (value instanceof Number number && Double.isNaN(number.doubleValue()))) {
            return Optional.empty();
        }
        Object own = value;
        if (value instanceof Number number) {
            own = number.doubleValue();
        } else if (value instanceof Enum<?> constant) {
            own = constant.name();
        }
        boolean fits = type instanceof Type.Choice choice
                ? choice.values().contains(own)
                : type.blank().getClass().isInstance(own);
        return fits ? Optional.of(own) : Optional.empty();
    }

    /** As {@link #convert}, but a value that does not fit is the caller's mistake. */
    public static Object require(@Nullable Object value, Type type, String name) {
        return convert(value, type).orElseThrow(() -> mismatch(value, type, name));
    }

    public static IllegalArgumentException mismatch(@Nullable Object value, Type type, String name) {
        String hint = type == Type.ENTITY && value instanceof Number
                ? ". An id is whole and not negative, and from 2^53 up it must be a long"
                : "";
        return new IllegalArgumentException("`" + name + "` is " + type + ", which " + value + " is not" + hint);
    }

    /** Two numbers, or three if it has a height. */
    public static List<Double> coordinates(Point point) {
        return point.z() == 0 ? List.of(point.x(), point.y()) : List.of(point.x(), point.y(), point.z());
    }

    /** The point that a list of two or three numbers spells. */
    static Optional<Object> point(Object numbers) {
        List<?> xyz = (List<?>) numbers;
        if (xyz.size() < 2 || xyz.size() > 3) {
            return Optional.empty();
        }
        return Optional.of(
                new Point((Double) xyz.get(0), (Double) xyz.get(1), xyz.size() == 3 ? (Double) xyz.get(2) : 0));
    }

    /** How a value reads inside text. Numbers are rounded to three decimals. */
    public static String text(Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(number)
                    .setScale(3, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        if (value instanceof Point point) {
            return point.isSomewhere()
                    ? coordinates(point).stream().map(Values::text).collect(Collectors.joining(", ", "(", ")"))
                    : "nowhere";
        }
        if (value instanceof Entity entity) {
            return entity.id() < 0 ? "none" : "#" + entity.id();
        }
        if (value instanceof List<?> items) {
            return items.stream().map(Values::text).collect(Collectors.joining(", ", "[", "]"));
        }
        return value.toString();
    }

    /** The list of what each item gives, unless one gives nothing. */
    public static <T> Optional<Object> all(List<T> items, Function<T, Optional<Object>> each) {
        List<Object> values = items.stream().map(each).flatMap(Optional::stream).collect(toList());
        return values.size() == items.size() ? Optional.of(values) : Optional.empty();
    }

    /** A value as a file would spell it. What has no spelling there, such as none or an infinity, is null. */
    public static Json toJson(Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? Json.of(number.doubleValue()) : Json.Null.NULL;
        }
        if (value instanceof Point point) {
            return point.isSomewhere() ? toJson(coordinates(point)) : Json.Null.NULL;
        }
        if (value instanceof Entity entity) {
            return entity.id() < 0 ? Json.Null.NULL : EntityIds.toJson(entity.id());
        }
        if (value instanceof List<?> items) {
            return Json.of(items.stream().map(Values::toJson).collect(toList()));
        }
        return value instanceof Boolean flag ? Json.of(flag) : Json.of(value.toString());
    }

    /** An expression whose value is {@code text}. */
    public static String quote(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'";
    }
}
