package dev.deadwood.core.internal.row;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Reads a file into a row, and has its expressions compiled. What does not fit the file's shape has been reported, and is left out. */
public final class RowCompiler {
    /** For a file that has no expressions. */
    public static final RowCompiler PLAIN = new RowCompiler((at, field) -> Optional.empty());

    private final BiFunction<Cursor, Field, Optional<Op>> expressions;

    /** {@code expressions} gives nothing for one that is left out or has a problem. */
    public RowCompiler(BiFunction<Cursor, Field, Optional<Op>> expressions) {
        this.expressions = expressions;
    }

    /** Reads an object that may inherit from others. {@code layers} has it and them, nearest first. */
    public Row read(RowType type, List<Cursor> layers) {
        Map<String, Object> values = new HashMap<>();
        for (RowType.Column column : type.columns()) {
            read(column, within(layers, column.name())).ifPresent(value -> values.put(column.name(), value));
        }
        return new Row(values);
    }

    private Optional<?> read(RowType.Column column, List<Cursor> layers) {
        Field field = column.field();
        Cursor at = layers.stream()
                .filter(Cursor::isPresent)
                .findFirst()
                .orElse(layers.get(0))
                .orElse(field.fallback());
        return switch (column.form()) {
            case PROGRAM -> Optional.empty();
            case EXPRESSION -> expressions.apply(at, field).or(() -> standIn(field));
            case ROW -> Optional.of(read(column.rows(), layers));
            case ROWS ->
                Optional.of(
                        field.shape() instanceof Shape.MapOf map
                                ? members(column.rows(), map, layers)
                                : at.items().stream()
                                        .map(item -> read(column.rows(), List.of(item)))
                                        .collect(toList()));
            default -> {
                Type type = field.shape() instanceof Shape.Value value ? value.type() : Type.TEXT;
                yield at.isPresent() ? Values.read(at.value(), type) : Optional.empty();
            }
        };
    }

    /** A condition that is left out holds. An expression that must be there is blank only if it has a problem. */
    private static Optional<Op> standIn(Field field) {
        if (field.shape() == Shape.Text.CONDITION) {
            return Optional.of(Ops.TRUE);
        }
        boolean mustBeThere = field.required() || field.preset() != null;
        return field.shape() instanceof Shape.Value value && mustBeThere
                ? Optional.of(Ops.blank(value.type()))
                : Optional.empty();
    }

    private List<Row> members(RowType type, Shape.MapOf map, List<Cursor> layers) {
        List<Row> rows = new ArrayList<>();
        for (String name : layers.stream()
                .flatMap(layer -> layer.members().stream())
                .filter(Cursor::isPresent)
                .map(Cursor::key)
                .collect(Collectors.toCollection(TreeSet::new))) {
            List<Cursor> member = within(layers, name);
            Row row = map.member() instanceof Shape.Group
                    ? read(type, member)
                    : read(type.columns().get(1), member)
                            .map(value -> Row.EMPTY.with(RowType.VALUE, value))
                            .orElse(Row.EMPTY.with(RowType.VALUE, ""));
            rows.add(row.with(RowType.NAME, name));
        }
        return rows;
    }

    private static List<Cursor> within(List<Cursor> layers, String key) {
        return layers.stream().map(layer -> layer.at(key)).collect(toList());
    }
}
