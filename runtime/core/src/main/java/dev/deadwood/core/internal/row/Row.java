package dev.deadwood.core.internal.row;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The values of a {@link RowType}'s columns, with defaults filled in. Immutable.
 *
 * @param values by name: a value as {@link Type} describes, an {@link Op}, a {@link ProgramData}, a row or a list of rows. An
 *     optional one that is left out is absent
 */
public record Row(Map<String, Object> values) {
    public static final Row EMPTY = new Row(Map.of());

    public Row with(Field field, Object value) {
        return with(field.name(), value);
    }

    public Row with(String column, Object value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(column, value instanceof Number number ? (Object) number.doubleValue() : value);
        return new Row(changed);
    }

    public String name() {
        return text(RowType.NAME);
    }

    public ProgramData program() {
        return (ProgramData) requireNonNull(values.get(RowType.PROGRAM.name()));
    }

    /** What a member of a map holds, if it is not an object. */
    public Object value() {
        return requireNonNull(values.get(RowType.VALUE));
    }

    public boolean flag(Field field) {
        return values.get(field.name()) instanceof Boolean on ? on : field.flag(Json.Obj.EMPTY);
    }

    /** A number or, if the row has none, the field's default. */
    public double number(Field field) {
        return number(field, field.number(Json.Obj.EMPTY));
    }

    public double number(Field field, double otherwise) {
        return values.get(field.name()) instanceof Double number ? number : otherwise;
    }

    public int whole(Field field) {
        return (int) number(field);
    }

    /** Empty if it is left out. */
    public String text(Field field) {
        return values.get(field.name()) instanceof String text ? text : "";
    }

    public Optional<Point> point(Field field) {
        return Optional.ofNullable((Point) values.get(field.name()));
    }

    public Optional<Op> op(Field field) {
        return Optional.ofNullable((Op) values.get(field.name()));
    }

    public Row row(Field field) {
        return (Row) values.getOrDefault(field.name(), EMPTY);
    }

    public List<Row> rows(Field field) {
        return list(field, Row.class);
    }

    /** A row that was read from a bundle holds them as an array. */
    public IntStream wholes(Field field) {
        if (values.get(field.name()) instanceof int[] numbers) {
            return IntStream.of(numbers);
        }
        return list(field, Integer.class).stream().mapToInt(Integer::intValue);
    }

    public List<String> texts(Field field) {
        return list(field, String.class);
    }

    public <T> List<T> list(Field field, Class<T> type) {
        return ((List<?>) values.getOrDefault(field.name(), List.of()))
                .stream().map(type::cast).collect(toList());
    }
}
