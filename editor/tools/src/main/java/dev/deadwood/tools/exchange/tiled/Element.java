package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.disk.FileNames;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * An element of a Tiled file, whether that is XML or JSON. In JSON, an object's plain members are its attributes, and the objects in
 * it are its children, named by their key.
 */
final class Element {
    /** The most elements in one file, apart from the tiles of layers. */
    static final int MAX_COUNT = 500_000;

    static final int MAX_DEPTH = 100;

    /** No position or size is this large, and products of smaller ones cannot overflow. */
    private static final double LARGEST = 1e7;

    final Place place;
    final String name;
    final Map<String, String> attributes = new HashMap<>();
    final List<Element> children = new ArrayList<>(0);
    final StringBuilder text = new StringBuilder(0);

    Element(Place place, String name) {
        this.place = place;
        this.name = name;
    }

    /** Reads a file's top element, or throws a {@link ProblemException}. */
    static Element read(Path file) {
        byte[] bytes = ForeignFiles.read(file);
        boolean isXml = List.of("tmx", "tsx", "tx", "xml").contains(FileNames.endingOf(file));
        return isXml ? XmlElements.parse(file.toString(), bytes) : JsonElements.parse(file.toString(), bytes);
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    String get(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    /** Tiled 1.9 writes {@code class} where the versions before and after it write {@code type}. */
    String className() {
        return (get("type").isEmpty() ? get("class") : get("type")).strip();
    }

    boolean flag(String attribute, boolean otherwise) {
        return has(attribute) ? isTrue(get(attribute)) : otherwise;
    }

    static boolean isTrue(String value) {
        return value.strip().equals("1") || value.strip().equalsIgnoreCase("true");
    }

    double number(String attribute, double otherwise) {
        return has(attribute) ? parseNumber(attribute, get(attribute)) : otherwise;
    }

    double parseNumber(String attribute, String value) {
        return toNumber(value)
                .orElseThrow(
                        () -> damaged(say("`{0}` must be {1}, not {2}.", attribute, say("a number"), quoted(value))));
    }

    static OptionalDouble toNumber(String value) {
        try {
            double number = value.length() > 100 ? Double.NaN : new BigDecimal(value.strip()).doubleValue();
            return Math.abs(number) <= LARGEST ? OptionalDouble.of(number) : OptionalDouble.empty();
        } catch (NumberFormatException notANumber) {
            return OptionalDouble.empty();
        }
    }

    /** A whole number within limits. One that is left out is {@code otherwise}, which must be within them too. */
    int whole(String attribute, int otherwise, int least, int most) {
        double number = number(attribute, otherwise);
        Range range = new Range(least, most, true);
        if (!range.contains(number)) {
            throw damaged(
                    has(attribute)
                            ? say("`{0}` must be {1}, not {2}.", attribute, range.describe(), quoted(get(attribute)))
                            : say("`{0}` is missing.", attribute));
        }
        return (int) number;
    }

    /** The children that have any of these names, in order. */
    List<Element> all(String... names) {
        List<String> wanted = List.of(names);
        return children.stream().filter(child -> wanted.contains(child.name)).toList();
    }

    Optional<Element> child(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).findFirst();
    }

    /** About how many characters it takes to write, with all that is in it. */
    long length() {
        return name.length()
                + text.length()
                + lengthOf(attributes)
                + children.stream().mapToLong(Element::length).sum();
    }

    static long lengthOf(Map<String, String> pairs) {
        return pairs.entrySet().stream()
                .mapToLong(pair -> pair.getKey().length() + pair.getValue().length() + 4L)
                .sum();
    }

    /** Its custom properties, by name. */
    Map<String, String> properties() {
        Map<String, String> properties = new TreeMap<>();
        for (Element holder : all("properties")) {
            for (Element property : holder.has("name") ? List.of(holder) : holder.all("property")) {
                properties.put(
                        property.get("name").strip(),
                        property.attributes.getOrDefault("value", property.text.toString()));
            }
        }
        return properties;
    }

    ProblemException damaged(Message what) {
        return ForeignFiles.refusal(place, what, say("Open it in Tiled, and save it again."));
    }

    static String quoted(String value) {
        return Json.of(value.length() > 30 ? value.substring(0, 30) + "…" : value)
                .toString();
    }

    /** Throws if a file has more elements, or deeper ones, than any map needs. */
    void checkLimits(int count, int depth) {
        if (count > MAX_COUNT || depth > MAX_DEPTH) {
            throw ForeignFiles.refusal(
                    place,
                    say(
                            "This file has more than {0} elements, or nests them more than {1} deep.",
                            MAX_COUNT, MAX_DEPTH),
                    say("Split it into smaller files."));
        }
    }
}
