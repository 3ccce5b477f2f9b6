package dev.deadwood.core.internal.row;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of one kind of row. Every value has a fixed form, since Unity's JsonUtility reads no maps, nulls or lists of lists. */
public record RowType(String name, List<Column> columns) {
    /** The name of a file, or of a member of a map. */
    public static final Field NAME = Field.optional("name", Shape.TEXT, "");

    /** The program whose keys a row's expressions read. */
    public static final Field PROGRAM = Field.optional("program", Shape.Open.OPEN, "");

    /** The column of a map's member that is not an object. */
    public static final String VALUE = "value";

    /** What a column holds. In a bundle, an optional value is a list of none or one. */
    public enum Form {
        FLAG,
        WHOLE,
        WHOLES,
        NUMBER,
        OPTIONAL_NUMBER,
        TEXT,
        TEXTS,
        POINT,
        OPTIONAL_POINT,
        POINTS,
        /** An op or, if it is left out, nothing. In a bundle it is an index, or -1. */
        EXPRESSION,
        PROGRAM,
        ROW,
        ROWS
    }

    /** {@code inner} is the type of the row or rows that it holds, if it holds any. */
    public record Column(Field field, Form form, @Nullable RowType inner) {
        public String name() {
            return field.name();
        }

        public RowType rows() {
            return requireNonNull(inner);
        }
    }

    /** The row of a file, with its name, the fields that {@code isWanted}, and any more. */
    public static RowType ofFile(String name, Shape.Group file, Predicate<Field> isWanted, Field... more) {
        List<Field> fields = new ArrayList<>(List.of(NAME));
        fields.addAll(file.fields());
        fields.addAll(List.of(more));
        return of(
                name,
                fields,
                field -> !field.equals(Field.FORMAT) && field.shape() != Shape.Text.PROSE && isWanted.test(field));
    }

    public static RowType of(String name, List<Field> fields, Predicate<Field> isWanted) {
        return new RowType(
                name,
                fields.stream()
                        .filter(isWanted)
                        .map(field -> column(name, field, isWanted))
                        .collect(toList()));
    }

    /** This type with a list of rows of another. */
    public RowType withRows(Field field, RowType inner) {
        return new RowType(
                name,
                Stream.concat(columns.stream(), Stream.of(new Column(field, Form.ROWS, inner)))
                        .collect(toList()));
    }

    private static Column column(String owner, Field field, Predicate<Field> isWanted) {
        String name = owner
                + Character.toUpperCase(field.name().charAt(0))
                + field.name().substring(1);
        Shape shape = field.shape();
        if (shape instanceof Shape.Group group) {
            return new Column(field, Form.ROW, of(name, group.fields(), isWanted));
        }
        if (shape instanceof Shape.ListOf list) {
            return new Column(field, Form.ROWS, of(name, ((Shape.Group) list.item()).fields(), isWanted));
        }
        if (shape instanceof Shape.MapOf map) {
            List<Field> member = map.member() instanceof Shape.Group group
                    ? group.fields()
                    : List.of(Field.required(VALUE, map.member(), ""));
            return new Column(
                    field,
                    Form.ROWS,
                    of(name, Stream.concat(Stream.of(NAME), member.stream()).collect(toList()), isWanted));
        }
        return new Column(field, formOf(field), null);
    }

    private static Form formOf(Field field) {
        if (field.equals(PROGRAM)) {
            return Form.PROGRAM;
        }
        if (!(field.shape() instanceof Shape.Value value)) {
            return field.shape() == Shape.Text.CONDITION || field.shape() == Shape.Open.OPEN
                    ? Form.EXPRESSION
                    : Form.TEXT;
        }
        boolean isOptional = !field.required() && field.preset() == null;
        if (value.computed()) {
            return Form.EXPRESSION;
        }
        if (value.type() instanceof Type.ListOf list) {
            return Map.of(Type.NUMBER, Form.WHOLES, Type.POINT, Form.POINTS).getOrDefault(list.item(), Form.TEXTS);
        }
        if (value.type() == Type.NUMBER && isOptional) {
            return Form.OPTIONAL_NUMBER;
        }
        if (value.type() == Type.NUMBER) {
            return value.range().whole() ? Form.WHOLE : Form.NUMBER;
        }
        if (value.type() == Type.POINT) {
            return isOptional ? Form.OPTIONAL_POINT : Form.POINT;
        }
        return value.type() == Type.BOOL ? Form.FLAG : Form.TEXT;
    }
}
