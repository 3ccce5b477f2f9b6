package dev.deadwood.world.plan;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.creatures.config.Modifiers;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A creature at the start.
 *
 * @param id its index in the world file
 * @param facing a step of one metre
 * @param rule the spawn rule whose onSpawn tree it runs; empty for none
 * @param squad empty for its creature's own
 * @param given values for its brain's parameters and its variables, by their names among its program's keys
 */
public record Placement(
        int id,
        String creature,
        String label,
        Point at,
        Point facing,
        String rule,
        String squad,
        Map<String, Object> given,
        Map<GearSlot, String> equipment,
        List<Modifier> modifiers) {
    /** Reads a placement, unless it has no creature or no place. What is wrong is reported. */
    static Optional<Placement> read(Cursor at, int id, TileMap map, Routes routes, Library library) {
        String creature = at.at("creature").text();
        if (library.find(Shape.Text.CREATURE_NAME, at.at("creature")).isEmpty()) {
            place(at, map, false);
            return Optional.empty();
        }
        Inheritance inheritance = Inheritance.of(creature, library, new Problems());
        String brain = inheritance.at("brain").text().isEmpty()
                ? null
                : inheritance.at("brain").text();
        Map<String, Object> given = new HashMap<>(routes.given(at, brain, library));
        given.putAll(CreatureConfig.readParameters(at.at("parameters").members(), brain, library));
        for (Cursor value : at.at("variables").members()) {
            Type type = library.vocabulary().projectNames().variables().get(value.key());
            if (type == null || !inheritance.keys("variables").contains(value.key())) {
                value.error(
                        say("The creature `{0}` lacks the variable `{1}`.", creature, new UnknownName(value.key())),
                        Hints.choose(
                                value.key(),
                                inheritance.keys("variables"),
                                say("Add it to that creature's variables.")));
            } else {
                Literals.read(value, Shape.fixed(type))
                        .ifPresent(read -> given.put(ProgramData.variablePath(value.key()), read));
            }
        }
        Map<GearSlot, String> equipment = new EnumMap<>(GearSlot.class);
        GearSlot.ALL.forEach(slot -> library.find(
                        Shape.Text.ITEM_NAME, at.at("equipment").at(slot.toString()))
                .ifPresent(item -> equipment.put(
                        slot, at.at("equipment").at(slot.toString()).text())));
        List<Modifier> modifiers = at.at("modifiers").members().stream()
                .map(each -> Modifiers.read(each, library))
                .toList();
        String rule = ruleFor(creature, at.at("rule"), library);
        boolean passes = passes(inheritance, map.under(point(at).x(), point(at).y()));
        return place(at, map, passes)
                .map(point -> new Placement(
                        id,
                        creature,
                        at.object().text("label"),
                        point,
                        facing(WorldSchema.FACING.text(at.object())),
                        rule,
                        at.object().text("squad"),
                        Map.copyOf(given),
                        equipment,
                        modifiers));
    }

    /** Whether a creature may start on a tile that blocks others: it flies, or the tile is a door that it can open. */
    public static boolean passes(Inheritance creature, Tile tile) {
        Predicate<Measure> has = measure -> !Json.of(false)
                .equals(creature.field(MeasureFields.of(measure), "body").value());
        return has.test(Measure.FLYING) || (tile.kind() == Tile.Kind.DOOR && has.test(Measure.OPENS_DOORS));
    }

    /** The rule named at the cursor, which must be one that spawns the creature. */
    static String ruleFor(String creature, Cursor name, Library library) {
        library.find(Shape.Text.SPAWN_NAME, name)
                .filter(rule -> !SpawnSchema.creaturesOf(rule.json()).contains(creature))
                .ifPresent(rule -> name.error(
                        say("The rule `{0}` does not spawn `{1}`.", name.text(), creature),
                        say("Name a rule that lists this creature.")));
        return name.text();
    }

    /** The place in the field {@code at} of an object. One off the map is reported, as is one in a wall unless that is allowed. */
    static Optional<Point> place(Cursor owner, TileMap map, boolean mayBeInAWall) {
        Point place = point(owner);
        boolean placed = Point.isSomewhere(place.x(), place.y());
        if (placed && !(mayBeInAWall ? map.contains(place.x(), place.y()) : map.isOpenAt(place.x(), place.y()))) {
            owner.at("at")
                    .error(
                            say("{0} is in a wall or off the map.", Values.text(place)),
                            say("Choose open ground within {0} by {1} metres.", map.width(), map.height()));
        }
        return placed ? Optional.of(place) : Optional.empty();
    }

    private static Point point(Cursor owner) {
        return (Point) Values.read(owner.at("at").value(), Type.POINT).orElse(Point.NOWHERE);
    }

    private static Point facing(String direction) {
        String words = direction.toLowerCase(Locale.ROOT);
        int x = (words.contains("right") ? 1 : 0) - (words.contains("left") ? 1 : 0);
        int y = (words.contains("down") ? 1 : 0) - (words.contains("up") ? 1 : 0);
        double length = Point.length(x, y);
        return length == 0 ? new Point(0, 1) : new Point(x / length, y / length);
    }
}
