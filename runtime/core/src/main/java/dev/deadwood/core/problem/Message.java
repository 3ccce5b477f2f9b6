package dev.deadwood.core.problem;

import dev.deadwood.core.internal.android.Backports;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * A sentence for a person, kept apart from its values so that an editor can translate it.
 *
 * @param template English text in which {@code {0}}, {@code {1}}... stand for the values
 * @param values what to fill in; a value may be another message
 */
public record Message(String template, List<Object> values) {
    private static final Pattern PLACE = Pattern.compile("\\{(\\d)\\}");

    public Message {
        values = List.copyOf(values);
    }

    public static Message say(String template, Object... values) {
        return new Message(template, List.of(values));
    }

    /** The sentence, with each template passed through {@code translator} before it is filled in. */
    public String render(UnaryOperator<String> translator) {
        return Backports.replaceAll(PLACE, translator.apply(template), place -> {
            int index = Integer.parseInt(place.group(1));
            if (index >= values.size()) {
                return place.group();
            }
            Object value = values.get(index);
            return value instanceof Message inner ? inner.render(translator) : value.toString();
        });
    }

    @Override
    public String toString() {
        return render(UnaryOperator.identity());
    }
}
