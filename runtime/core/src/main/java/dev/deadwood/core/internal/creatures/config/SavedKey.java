package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One key of a creature's saved data.
 *
 * @param storage how a number is stored: double, float, long, int, short or byte
 * @param alsoRead other keys from which it is read if this one is absent
 */
public record SavedKey(String key, Slot variable, String storage, Expression when, List<String> alsoRead) {
    static SavedKey of(Row row, Map<String, Slot> variables, Function<Op, Expression> code) {
        return new SavedKey(
                row.name(),
                requireNonNull(variables.get(row.text(CreatureSchema.SAVED_VARIABLE))),
                row.text(CreatureSchema.SAVED_AS),
                row.op(CreatureSchema.SAVED_WHEN).map(code).orElseThrow(),
                row.texts(CreatureSchema.ALSO_READ));
    }

    /** Whether its variable is a number or a list of numbers, to which the storage applies. */
    public boolean holdsNumbers() {
        return variable.type() == Type.NUMBER || variable.type().equals(new Type.ListOf(Type.NUMBER));
    }

    /** A value of its variable as it is stored. A number is rounded to its storage. */
    public Json write(Object value) {
        if (value instanceof Double number) {
            double finite = new Range(-Double.MAX_VALUE, Double.MAX_VALUE, false).clamp(number);
            int bits = List.of("byte", "short", "int", "long").indexOf(storage);
            double limit = bits < 0 ? 0 : Math.scalb(1.0, (8 << bits) - 1);
            return Json.of(bits < 0 ? finite : new Range(-limit, limit - 1, true).clamp(finite + 0.5));
        }
        if (value instanceof Point point) {
            return Json.of(
                    point.isSomewhere()
                            ? Values.coordinates(point).stream().map(Json::of).collect(toList())
                            : List.<Json>of());
        }
        if (value instanceof List<?> items) {
            return Json.of(items.stream().map(this::write).collect(toList()));
        }
        return value instanceof Boolean flag ? Json.of(flag) : Json.of(value.toString());
    }

    /**
     * Its variable's value in saved data, if the key is there. A yes or no may be stored as a number.
     *
     * @throws IllegalArgumentException if the value is of another type
     */
    public Optional<Object> read(Json.Obj saved) {
        return Stream.concat(Stream.of(key), alsoRead.stream())
                .map(saved::get)
                .filter(Objects::nonNull)
                .findFirst()
                .map(json -> {
                    return Values.read(plain(json, variable.type()), variable.type())
                            .orElseThrow(() -> new IllegalArgumentException("The saved key `" + key + "` must be "
                                    + Literals.describe(variable.type()) + ", not " + json));
                });
    }

    private static Json plain(Json json, Type type) {
        if (json instanceof Json.Arr array && type instanceof Type.ListOf list) {
            return Json.of(
                    array.items().stream().map(item -> plain(item, list.item())).collect(toList()));
        }
        if (type == Type.BOOL && json instanceof Json.Num number) {
            return Json.of(number.value().signum() != 0);
        }
        return type == Type.POINT && json.equals(Json.of(List.of())) ? Json.Null.NULL : json;
    }
}
