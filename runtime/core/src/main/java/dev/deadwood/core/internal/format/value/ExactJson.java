package dev.deadwood.core.internal.format.value;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Values as snapshots and saves hold them. Unlike a project's files, these must keep entities, infinities and negative zero. */
public final class ExactJson {
    private ExactJson() {}

    /**
     * Writes a boxed value, a whole number or an enum, or a collection of those. A map with text keys becomes an object, without
     * the members that are null or an empty {@link Optional}.
     */
    public static Json write(Object value) {
        if (value instanceof Double number) {
            return Double.isFinite(number) && !number.equals(-0.0) ? Json.of(number) : Json.of(number.toString());
        }
        if (value instanceof Number whole) {
            return new Json.Num(BigDecimal.valueOf(whole.longValue()));
        }
        if (value instanceof Point point) {
            return write(Values.coordinates(point));
        }
        if (value instanceof Entity entity) {
            return EntityIds.toJson(entity.id());
        }
        if (value instanceof Collection<?> items) {
            return Json.of(items.stream().map(ExactJson::write).collect(toList()));
        }
        if (value instanceof Json json) {
            return json;
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Json> members = new TreeMap<>();
            map.forEach((key, member) -> put(members, key, member));
            return new Json.Obj(members);
        }
        return value instanceof Boolean flag ? Json.of(flag) : Json.of(value.toString());
    }

    /** An object of these members, given as a name, its value, the next name and so on. */
    public static Json.Obj object(@Nullable Object... namesAndValues) {
        Map<String, Json> members = new TreeMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            put(members, requireNonNull(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return new Json.Obj(members);
    }

    /** The value that {@link #write} wrote, if it is of the type. */
    public static Optional<Object> read(Json json, Type type) {
        if (json instanceof Json.Arr array && type instanceof Type.ListOf list) {
            return Values.all(array.items(), item -> read(item, list.item()));
        }
        if (json instanceof Json.Arr array && type == Type.POINT) {
            return Values.all(array.items(), ExactJson::number).flatMap(Values::point);
        }
        if (type == Type.NUMBER) {
            return number(json).flatMap(number -> Values.convert(number, type));
        }
        return type == Type.ENTITY ? EntityIds.fromJson(json).map(Object.class::cast) : Values.read(json, type);
    }

    private static void put(Map<String, Json> members, Object name, @Nullable Object member) {
        Object given = member instanceof Optional<?> optional ? optional.orElse(null) : member;
        if (given != null) {
            members.put(name.toString(), write(given));
        }
    }

    private static Optional<Object> number(Json json) {
        if (json instanceof Json.Num number) {
            return Optional.of(number.value().doubleValue());
        }
        return json instanceof Json.Str text
                        && List.of("NaN", "Infinity", "-Infinity", "-0.0").contains(text.value())
                ? Optional.of(Double.parseDouble(text.value()))
                : Optional.empty();
    }
}
