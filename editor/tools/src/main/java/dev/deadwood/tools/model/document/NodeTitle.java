package dev.deadwood.tools.model.document;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a node's card says: its type's title, with its arguments filled in. */
public record NodeTitle(List<Part> parts) {
    private static final Pattern PIECE = Pattern.compile("\\[([^\\[\\]]*)]|[^\\[]+|\\[");
    private static final Pattern PLACE = Pattern.compile("\\{([^{}]+)}");

    /** Some words, or the value of an argument. */
    public record Part(String text, boolean isValue) {}

    /** {@code template} is the type's title, perhaps translated. */
    public static NodeTitle of(String template, List<Field> arguments, Json.Obj given) {
        Shape.Group declared = new Shape.Group(arguments);
        List<Part> parts = new ArrayList<>();
        for (String text : pieces(template, given)) {
            int from = 0;
            for (Matcher place = PLACE.matcher(text); place.find(); from = place.end()) {
                parts.add(new Part(text.substring(from, place.start()), false));
                parts.add(new Part(fill(place.group(1), declared, given), true));
            }
            parts.add(new Part(text.substring(from), false));
        }
        return new NodeTitle(
                parts.stream().filter(part -> !part.text().isEmpty()).toList());
    }

    /** The names of the arguments that {@link #of} puts into the title. */
    static Set<String> shownArguments(String template, Json.Obj given) {
        return pieces(template, given).stream()
                .flatMap(text -> PLACE.matcher(text).results())
                .map(place -> place.group(1).split("\\|", 2)[0])
                .collect(Collectors.toSet());
    }

    /** The template in pieces, without the optional ones whose arguments are not given. */
    private static List<String> pieces(String template, Json.Obj given) {
        List<String> pieces = new ArrayList<>();
        for (Matcher piece = PIECE.matcher(template); piece.find(); ) {
            String optional = piece.group(1);
            if (optional == null) {
                pieces.add(piece.group());
            } else if (PLACE.matcher(optional).results().allMatch(place -> given.get(place.group(1)) != null)) {
                pieces.add(optional);
            }
        }
        return pieces;
    }

    /** A placeholder is an argument's name, and perhaps a word to show for the value 0, as in {@code seconds|tick}. */
    private static String fill(String placeholder, Shape.Group declared, Json.Obj given) {
        String[] nameAndZero = placeholder.split("\\|", 2);
        Optional<Field> field = declared.field(nameAndZero[0]);
        Json value = Optional.ofNullable(given.get(nameAndZero[0]))
                .or(() -> field.map(Field::fallback))
                .orElse(null);
        if (nameAndZero.length == 2
                && value instanceof Json.Num number
                && number.value().signum() == 0) {
            return nameAndZero[1];
        }
        return value(value, field.map(Field::shape).orElse(Shape.Open.OPEN));
    }

    /** How a value reads on a card. */
    public static String value(@Nullable Json json, Shape shape) {
        if (json == null) {
            return "?";
        }
        if (json instanceof Json.Str text) {
            return Literals.expression(json).orElse(text.value().isEmpty() ? "\"\"" : text.value());
        }
        if (json instanceof Json.Arr array) {
            return array.items().stream()
                    .map(item -> value(item, Shape.Open.OPEN))
                    .collect(Collectors.joining(", ", "(", ")"));
        }
        // The space does not break, so that a number stays with its unit.
        return json instanceof Json.Num
                        && shape instanceof Shape.Value number
                        && !number.unit().isEmpty()
                ? json + "\u00a0" + number.unit()
                : json.toString();
    }

    /** {@code findNearest} as "Find nearest". */
    public static String words(String name) {
        String spaced = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        return spaced.isEmpty() ? spaced : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    @Override
    public String toString() {
        return parts.stream().map(Part::text).collect(Collectors.joining());
    }
}
