package dev.deadwood.tools.exchange.gdx;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import java.util.List;
import java.util.Map;

/**
 * A task, or an {@code import}, {@code subtree} or {@code root} line, as it is written.
 *
 * @param name that of a subtree begins with a dollar sign
 * @param guards in the order in which they are checked
 * @param children those that are indented below it, which the reader of the file adds
 */
record Statement(
        Place place,
        String name,
        Map<String, Json> attributes,
        List<Statement> guards,
        String comment,
        List<Statement> children) {
    boolean isReference() {
        return name.startsWith("$");
    }

    /** The attribute's value if that is text, and else the empty text. */
    String text(String attribute) {
        return attributes.get(attribute) instanceof Json.Str text ? text.value() : "";
    }
}
