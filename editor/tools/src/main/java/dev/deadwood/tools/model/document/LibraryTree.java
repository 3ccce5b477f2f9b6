package dev.deadwood.tools.model.document;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One of the {@link BuiltInTrees}, as the palette and the cards present it. Its texts are Deadwood's own, and are translated. */
public record LibraryTree(String name, Tree tree) {
    private static final Map<String, String> TITLES = Map.ofEntries(
            Map.entry("patrol", "Patrol {route}[ at {speed}]"),
            Map.entry("wander", "Wander[ within {range}][ around {centre}][ at {speed}]"),
            Map.entry("flee", "Flee from {threat}[ to {range} m][ at {speed}]"),
            Map.entry("keepDistance", "Keep {min} to {max} m from {target}[ at {speed}]"),
            Map.entry("strafe", "Strafe around {target}[ by {step} m][ at {speed}]"),
            Map.entry("takeCover", "Take cover from {threat}[ for {seconds} s][ at {speed}]"),
            Map.entry("investigate", "Investigate {place}[ at {speed}]"),
            Map.entry("search", "Search around {place}[ within {range} m][ at {speed}]"),
            Map.entry("surround", "Surround {target}[ at {range} m]"),
            Map.entry("follow", "Follow {target}[ within {within} m][ at {speed}]"),
            Map.entry("dash", "Dash[ {length} m] towards {target}[, turned by {angle}°]"),
            Map.entry("charge", "Charge[ {length} m] at {target}[ for {damage}]"),
            Map.entry("explode", "Explode[ within {range} m][ for {damage}]"),
            Map.entry("returnHome", "Return home[ to {home}][ and watch {watch}][ at {speed}]"));

    public static Optional<LibraryTree> named(String name) {
        return BuiltInTrees.find(name).map(source -> new LibraryTree(name, new Tree(source.json())));
    }

    public static List<LibraryTree> all() {
        return BuiltInTrees.NAMES.stream().flatMap(name -> named(name).stream()).toList();
    }

    /** Its name without the library's prefix. */
    public String shortName() {
        return name.substring(BuiltInTrees.PREFIX.length());
    }

    /** What the card of a node that runs it says, as a node type's title does. */
    public String title() {
        return requireNonNull(TITLES.get(shortName()));
    }

    /** Whether a node that runs it must give this parameter. Its title has the others in brackets. */
    public boolean needs(String parameter) {
        return title().replaceAll("\\[.*?]", "").contains("{" + parameter + "}");
    }

    /** The parameter that holds the creature or the place that it acts on, if it has one. */
    public Optional<String> target() {
        return tree.keys().stream()
                .filter(key -> key.typeName().equals(Type.POINT.toString()) && needs(key.name()))
                .map(Tree.Key::name)
                .findFirst();
    }

    /** Its parameters with their defaults, which is all that a title needs of them. */
    public List<Field> parameters() {
        return tree.keys().stream()
                .filter(Tree.Key::isParameter)
                .map(key -> new Field(
                        key.name(), Shape.Open.OPEN, "", false, key.json().get("default")))
                .toList();
    }

    public String help() {
        return tree.json().text("note");
    }
}
