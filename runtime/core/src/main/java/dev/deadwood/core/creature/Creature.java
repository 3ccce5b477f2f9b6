package dev.deadwood.core.creature;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.DeclarationReader;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A kind of creature.
 *
 * @param brain the name of the tree that it runs, if any
 * @param parameters values for that tree's parameters
 */
public record Creature(
        String name,
        Set<String> tags,
        @Nullable String brain,
        Map<String, Object> parameters,
        Map<String, Double> attributes,
        double width,
        double height,
        Look look) {
    public static final String MAX_HEALTH = "maxHealth";

    /** The properties that the world gives every creature. */
    public static final Set<String> OWN_PROPERTIES =
            Set.of("position", "x", "y", "alive", "health", "width", "creature");

    private static final double DEFAULT_MAX_HEALTH = 20;

    /** How the preview draws a creature. Colours are {@code #rrggbb}. */
    public record Look(String figure, String skin, String clothes) {}

    /** Reads a creature file whose shape has been checked, reporting what it refers to wrongly. */
    public static Creature read(String name, Cursor file, Library library) {
        Json.Obj json = file.object();
        Map<String, Double> attributes = new TreeMap<>(Map.of(MAX_HEALTH, DEFAULT_MAX_HEALTH));
        for (Cursor attribute : file.at("attributes").members()) {
            DeclarationReader.checkName(attribute, attribute.key());
            if (OWN_PROPERTIES.contains(attribute.key())) {
                attribute.error(
                        say(
                                "`{0}` is a property that every creature has, so it cannot be an attribute.",
                                attribute.key()),
                        attribute.key().equals("health")
                                ? say("Did you mean `{0}`?", MAX_HEALTH)
                                : say("Choose another name."));
            }
            if (attribute.value() instanceof Json.Num number) {
                attributes.put(attribute.key(), number.value().doubleValue());
            }
        }
        if (attributes.getOrDefault(MAX_HEALTH, 0.0) <= 0) {
            Literals.mismatch(file.at("attributes").at(MAX_HEALTH), say("more than 0"), say("For example: {0}", 20));
        }
        library.findTree(file.at("brain"));
        String brain = file.at("brain").isPresent() ? json.text("brain") : null;
        Json.Obj body = json.object("body");
        Json.Obj look = json.object("look");
        return new Creature(
                name,
                Set.copyOf(json.texts("tags")),
                brain,
                readParameters(file.at("parameters"), brain, library),
                Map.copyOf(attributes),
                CreatureSchema.WIDTH.number(body),
                CreatureSchema.HEIGHT.number(body),
                new Look(
                        CreatureSchema.FIGURE.text(look),
                        CreatureSchema.SKIN.text(look),
                        CreatureSchema.CLOTHES.text(look)));
    }

    /** Reads values for the parameters of the tree {@code brain}, reporting those that do not fit it. */
    public static Map<String, Object> readParameters(Cursor given, @Nullable String brain, Library library) {
        Optional<Tree> tree = Optional.ofNullable(brain).flatMap(library::tree);
        if (brain != null && tree.isEmpty()) {
            return Map.of();
        }
        Shape.Group declared = new Shape.Group(tree.map(library::parametersOf).orElse(List.of()));
        Map<String, Object> values = new HashMap<>();
        for (Cursor at : given.members()) {
            declared.field(at.key())
                    .ifPresentOrElse(
                            field -> Literals.read(at, (Shape.Value) field.shape())
                                    .ifPresent(value -> values.put(at.key(), value)),
                            () -> at.error(
                                    say("The brain has no parameter `{0}`.", at.key()),
                                    Hints.choose(
                                            at.key(),
                                            declared.leading(),
                                            say("Mark that key as a parameter in the tree's blackboard."))));
        }
        return Map.copyOf(values);
    }

    /** An attribute; 0 if the creature has none of that name. */
    public double attribute(String attribute) {
        Double value = attributes.get(attribute);
        return value == null ? 0 : value;
    }
}
