package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Optional;

/** Values as a snapshot holds them. Unlike a project's files, it must keep entities, infinities and negative zero. */
final class SavedValues {
    private SavedValues() {}

    static Json.Obj write(Type type, Object value) {
        return Json.Obj.EMPTY.with("type", type.toString()).with("value", encode(value));
    }

    /** The saved value, unless its type has changed since. */
    static Optional<Object> read(Json.Obj saved, Type type) {
        Json value = saved.get("value");
        return value != null && saved.text("type").equals(type.toString())
                ? Values.convert(decode(value, type), type)
                : Optional.empty();
    }

    private static Json encode(Object value) {
        if (value instanceof Double number) {
            return Double.isFinite(number) && !number.equals(-0.0) ? Json.of(number) : Json.of(number.toString());
        }
        if (value instanceof Point point) {
            return encode(List.of(point.x(), point.y()));
        }
        if (value instanceof Entity entity) {
            return Json.of(entity.id());
        }
        if (value instanceof List<?> items) {
            return Json.of(items.stream().map(SavedValues::encode).collect(toList()));
        }
        return value instanceof Boolean flag ? Json.of(flag) : Json.of(value.toString());
    }

    private static Object decode(Json json, Type type) {
        if (json instanceof Json.Arr array && type instanceof Type.ListOf list) {
            return array.items().stream().map(item -> decode(item, list.item())).collect(toList());
        }
        if (json instanceof Json.Arr array && array.items().size() == 2) {
            return new Point(number(array.items().get(0)), number(array.items().get(1)));
        }
        if (type == Type.NUMBER || type == Type.ENTITY) {
            return number(json);
        }
        return Values.read(json, type).orElse(json);
    }

    private static double number(Json json) {
        return Double.parseDouble(json instanceof Json.Str text ? text.value() : json.toString());
    }
}
