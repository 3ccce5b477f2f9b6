package dev.deadwood.tools.ports;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The lines of a trace, spelled as the other engines' tests spell them. */
final class TraceLines {
    private TraceLines() {}

    static String row(Object... items) {
        return show(List.of(items));
    }

    /** Numbers that are not small and whole are shown by their bits. */
    private static String show(Object value) {
        if (value instanceof Number given) {
            double number = given.doubleValue();
            return Double.isNaN(number) || (number == Math.floor(number) && Math.abs(number) < 1e15)
                    ? Values.text(number)
                    : HexFormat.of().toHexDigits(Double.doubleToLongBits(number));
        }
        if (value instanceof List<?> items) {
            return items.stream().map(TraceLines::show).collect(Collectors.joining(" ", "[", "]"));
        }
        if (value instanceof Point point) {
            return row(point.x(), point.y(), point.z());
        }
        if (value instanceof Entity entity) {
            return show(entity.id());
        }
        return value instanceof Enum<?> named ? named.name().toLowerCase(Locale.ROOT) : value.toString();
    }
}
