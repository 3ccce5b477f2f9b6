package dev.deadwood.core.internal.generate;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How one language spells each {@link Phrase}. In a template, {@code $1} stands for the first value. */
public record Dialect(Map<Phrase, String> templates) {
    public Dialect {
        if (!templates.keySet().containsAll(List.of(Phrase.values()))) {
            throw new IllegalArgumentException("Every phrase needs a template");
        }
        templates = Map.copyOf(templates);
    }

    /** Reads a table with a line for each phrase: its name, a space, and its template. */
    public static Dialect of(String table) {
        Map<Phrase, String> templates = new TreeMap<>();
        for (String line : table.split("\n", -1)) {
            String[] parts = line.split(" +", 2);
            if (!line.isEmpty()) {
                templates.put(Phrase.valueOf(parts[0]), parts.length > 1 ? parts[1].replace("\\n", "\n") : "");
            }
        }
        return new Dialect(templates);
    }

    /** The values are generated source, and never a designer's text. */
    String say(Phrase phrase, Object... values) {
        String text = requireNonNull(templates.get(phrase));
        for (int i = 0; i < values.length; i++) {
            text = text.replace("$" + (i + 1), values[i].toString());
        }
        return text;
    }

    String status(Status status) {
        return say(Phrase.valueOf(status.name()));
    }
}
