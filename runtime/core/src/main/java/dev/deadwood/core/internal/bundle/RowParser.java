package dev.deadwood.core.internal.bundle;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.value.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a row straight from JSON. A bundle can hold millions of numbers, which a tree of values would take long over. */
final class RowParser {
    private static final JsonFactory JSON = new JsonFactory();

    private final JsonParser parser;
    private final @Nullable ProgramReader programs;

    @FunctionalInterface
    private interface Item<T> {
        T read() throws IOException;
    }

    private RowParser(JsonParser parser, @Nullable ProgramReader programs) {
        this.parser = parser;
        this.programs = programs;
    }

    /** Members that are not columns are skipped. {@code programs} is needed for a row that has expressions. */
    static Row read(RowType type, byte[] json, @Nullable ProgramReader programs) throws IOException {
        try (JsonParser parser = JSON.createParser(json)) {
            parser.nextToken();
            return new RowParser(parser, programs).row(type);
        }
    }

    private Row row(RowType type) throws IOException {
        expect(JsonToken.START_OBJECT);
        Map<String, Object> values = new HashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            RowType.Column column = type.columns().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElse(null);
            if (column == null) {
                parser.skipChildren();
            } else {
                value(column).ifPresent(value -> values.put(name, value));
            }
        }
        return new Row(values);
    }

    private Optional<?> value(RowType.Column column) throws IOException {
        return switch (column.form()) {
            case FLAG -> Optional.of(parser.getBooleanValue());
            case WHOLE, NUMBER -> Optional.of(parser.getDoubleValue());
            case WHOLES -> Optional.of(wholes());
            case OPTIONAL_NUMBER -> list(parser::getDoubleValue).stream().findFirst();
            case TEXT -> Optional.of(text());
            case TEXTS -> Optional.of(list(this::text));
            case POINT -> Optional.of(point());
            case OPTIONAL_POINT -> list(this::point).stream().findFirst();
            case POINTS -> Optional.of(list(this::point));
            case EXPRESSION -> Optional.ofNullable(requireNonNull(programs).optionalOp(parser.getIntValue()));
            case PROGRAM -> Optional.of(requireNonNull(programs).all.get(parser.getIntValue()));
            case ROW -> Optional.of(row(column.rows()));
            case ROWS -> Optional.of(list(() -> row(column.rows())));
        };
    }

    private <T> List<T> list(Item<T> item) throws IOException {
        expect(JsonToken.START_ARRAY);
        List<T> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(item.read());
        }
        return items;
    }

    private int[] wholes() throws IOException {
        expect(JsonToken.START_ARRAY);
        IntStream.Builder numbers = IntStream.builder();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            numbers.add(parser.getIntValue());
        }
        return numbers.build().toArray();
    }

    private String text() throws IOException {
        expect(JsonToken.VALUE_STRING);
        return parser.getText();
    }

    private Point point() throws IOException {
        Row row = row(BundleSchema.POINT);
        return new Point(row.number(BundleSchema.X), row.number(BundleSchema.Y), row.number(BundleSchema.Z));
    }

    private void expect(JsonToken token) throws IOException {
        if (parser.currentToken() != token) {
            throw new IOException("Expected " + token + " at " + parser.currentLocation());
        }
    }
}
