package dev.deadwood.tools.exchange.foreign;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the values of ports, which other tools keep as text. */
public final class PortValues {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,15}(\\.\\d{0,20})?|\\.\\d{1,20})([eE][-+]?\\d{1,2})?");

    private PortValues() {}

    /** The value that the text spells, if it is one of the type. Text that looks like an expression stays text. */
    public static Optional<Json> read(String text, Type type) {
        String bare = text.strip();
        if (type == Type.NUMBER) {
            return Optional.of(bare)
                    .filter(NUMBER.asMatchPredicate())
                    .map(number -> new Json.Num(new BigDecimal(number)));
        }
        if (type == Type.BOOL) {
            return Stream.of(true, false)
                    .filter(flag -> flag.toString().equalsIgnoreCase(bare))
                    .findFirst()
                    .map(Json::of);
        }
        if (type instanceof Type.ListOf list) {
            return items(text, list.item());
        }
        return Optional.of(Json.of(text.startsWith("=") ? "=" + Values.quote(text) : text));
    }

    private static Optional<Json> items(String text, Type type) {
        List<Json> items = new ArrayList<>();
        for (String part : text.isEmpty() ? new String[0] : text.split(";", -1)) {
            Optional<Json> item = type == Type.TEXT ? Optional.of(Json.of(part)) : read(part, type);
            if (item.isEmpty()) {
                return item;
            }
            items.add(item.get());
        }
        return Optional.of(Json.of(items));
    }

    public static Optional<Double> number(String text) {
        return read(text, Type.NUMBER).map(number -> ((Json.Num) number).value().doubleValue());
    }

    /** The type that the text has when none is declared: one that would write it again just so. */
    static Type typeOf(String text) {
        return Stream.of(Type.NUMBER, Type.BOOL)
                .filter(type -> read(text, type).map(Json::toString).equals(Optional.of(text)))
                .findFirst()
                .orElse(Type.TEXT);
    }
}
