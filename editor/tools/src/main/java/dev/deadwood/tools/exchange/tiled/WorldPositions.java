package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.TileEdits;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Moves what a world holds, when the map under it has changed. */
final class WorldPositions {
    /** How many tiles from a creature in a wall open ground is looked for. */
    private static final int SEARCH = 32;

    private static final List<String> STANDING = List.of("creatures", "items", "places");

    private static final List<Type> POSITIONS = List.of(Type.POINT, new Type.ListOf(Type.POINT));

    private WorldPositions() {}

    /** The world with every position in its lists moved, as when an infinite map grows up or to the left. */
    static Json.Obj shifted(Json.Obj world, TileEdits.Cell by, SourceProject project, CreatureClasses classes) {
        Json.Obj moved = EntryMerge.changeEach(world, "creatures", entry -> {
            Json.Obj creature = entry;
            for (Pointer field : positionsOf(classes.current(entry.text("creature")), project)) {
                Json value = field.get(entry);
                if (value != null) {
                    creature = field.set(creature, withPointsShifted(value, by));
                }
            }
            return creature;
        });
        for (String list : List.of("items", "places", "routes", "spawners", "crowds")) {
            moved = EntryMerge.changeEach(moved, list, entry -> (Json.Obj) withPointsShifted(entry, by));
        }
        return moved;
    }

    /** Where a placed creature may have points. Only its type tells one from a list of two numbers. */
    private static List<Pointer> positionsOf(String creature, SourceProject project) {
        List<Pointer> fields = new ArrayList<>(List.of(Pointer.of("at")));
        for (Field parameter : PlacementEdits.parameters(project, creature)) {
            if (parameter.shape() instanceof Shape.Value value && POSITIONS.contains(value.type())) {
                fields.add(Pointer.of("parameters", parameter.name()));
            }
        }
        project.library().vocabulary().projectNames().variables().forEach((name, type) -> {
            if (POSITIONS.contains(type)) {
                fields.add(Pointer.of("variables", name));
            }
        });
        return fields;
    }

    /** Takes any two or three numbers for a point. */
    private static Json withPointsShifted(Json json, TileEdits.Cell by) {
        Optional<Point> point = Positions.read(json);
        if (point.isPresent()) {
            return Positions.write(new Point(
                    TiledMap.rounded(point.get().x() + by.x()),
                    TiledMap.rounded(point.get().y() + by.y()),
                    point.get().z()));
        }
        if (json instanceof Json.Arr array) {
            return Json.of(array.items().stream()
                    .map(item -> withPointsShifted(item, by))
                    .toList());
        }
        if (json instanceof Json.Obj object) {
            Map<String, Json> members = new HashMap<>(object.members());
            members.replaceAll((key, member) -> withPointsShifted(member, by));
            return new Json.Obj(members);
        }
        return json;
    }

    /** Moves whatever is in a wall or off the map to the nearest open ground, since the world could not start otherwise. */
    static Json.Obj ontoOpenGround(Json.Obj world, TileMap map, Library library, Place place, Problems notes) {
        Json.Obj moved = world;
        for (String list : STANDING) {
            moved = EntryMerge.changeEach(moved, list, entry -> {
                Point at = Positions.read(entry.get("at")).orElse(null);
                if (at == null || mayStand(list, entry, at, map, library)) {
                    return entry;
                }
                Optional<Point> open = nearestOpen(map, at);
                open.ifPresent(to -> notes.add(Problem.warning(
                        place,
                        say(
                                "{0} was in a wall or off the map at {1}, and is now at {2}.",
                                EntryMerge.titleOf(entry), Values.text(at), Values.text(to)),
                        say("Check that this is a good place for it."))));
                return open.map(to -> entry.with("at", Positions.write(to))).orElse(entry);
            });
        }
        return moved;
    }

    private static boolean mayStand(String list, Json.Obj entry, Point at, TileMap map, Library library) {
        if (map.isOpenAt(at.x(), at.y())) {
            return true;
        }
        Inheritance creature = Inheritance.of(entry.text("creature"), library, new Problems());
        return map.contains(at.x(), at.y())
                && (list.equals("places")
                        || (!creature.files().isEmpty() && Placement.passes(creature, map.under(at.x(), at.y()))));
    }

    private static Optional<Point> nearestOpen(TileMap map, Point wanted) {
        double x = Math.max(0, Math.min(map.width(), wanted.x()));
        double y = Math.max(0, Math.min(map.height(), wanted.y()));
        for (int reach = 2; reach <= SEARCH; reach *= 2) {
            Optional<Point> nearest = map.standingPlaces(
                            new Area(
                                    Math.floor(x - reach),
                                    Math.floor(y - reach),
                                    Math.floor(x + reach) + 0.5,
                                    Math.floor(y + reach) + 0.5),
                            0)
                    .min(Comparator.comparingDouble(open -> Point.length(open.x() - x, open.y() - y)));
            if (nearest.isPresent()) {
                return nearest;
            }
        }
        return Optional.empty();
    }
}
