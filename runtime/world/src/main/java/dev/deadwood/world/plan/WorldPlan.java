package dev.deadwood.world.plan;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A world before its first tick. */
public record WorldPlan(TileMap map, List<Placement> placements) {
    /** The most tiles along either side of a map. */
    public static final int MAX_SIDE = 2048;

    private static final TileMap FIELD = new TileMap(32, 24, Collections.nCopies(32 * 24, Tile.GRASS));

    /** Reads a world file, reporting what is wrong with it. What has a problem is left out. */
    public static WorldPlan read(ProjectFile file, Project project, Problems problems) {
        Map<String, Creature> creatures = project.creatures(problems);
        return file.open(problems)
                .map(root -> {
                    TileMap map = map(root);
                    return new WorldPlan(
                            map,
                            root.at("creatures").items().stream()
                                    .flatMap(at -> placement(at, map, creatures, project).stream())
                                    .toList());
                })
                .orElse(new WorldPlan(FIELD, List.of()));
    }

    private static TileMap map(Cursor file) {
        List<Cursor> rows = file.at("tiles").items();
        int width = rows.isEmpty() ? 0 : length(rows.get(0).text());
        if (rows.isEmpty()) {
            return FIELD;
        }
        if (width == 0 || width > MAX_SIDE || rows.size() > MAX_SIDE) {
            file.at("tiles")
                    .error(
                            say("The map is {0} by {1} tiles.", width, rows.size()),
                            say("Each side must be from 1 to {0}.", MAX_SIDE));
            return FIELD;
        }
        Map<Integer, Tile> legend = legend(file.at("legend"));
        List<Tile> tiles = new ArrayList<>();
        for (Cursor row : rows) {
            if (length(row.text()) != width) {
                row.error(
                        say("This row has {0} tiles, but the first has {1}.", length(row.text()), width),
                        say("Make all rows equally long."));
            }
            row.text()
                    .codePoints()
                    .filter(symbol -> !legend.containsKey(symbol))
                    .findFirst()
                    .ifPresent(symbol -> row.error(
                            say("`{0}` is not in the legend.", Character.toString(symbol)),
                            say("Add it there, or use . for grass and # for a wall.")));
            (row.text() + ".".repeat(width))
                    .codePoints()
                    .limit(width)
                    .forEach(symbol -> tiles.add(legend.getOrDefault(symbol, Tile.GRASS)));
        }
        return new TileMap(width, rows.size(), tiles);
    }

    private static Map<Integer, Tile> legend(Cursor entries) {
        Map<Integer, Tile> legend = new HashMap<>(Map.of((int) '.', Tile.GRASS, (int) '#', Tile.WALL));
        for (Cursor entry : entries.members()) {
            if (length(entry.key()) != 1) {
                entry.error(
                        say("`{0}` is not a single character.", entry.key()),
                        say("Each character of the map is one tile."));
                continue;
            }
            Json.Obj json = entry.object();
            boolean wall = json.text("kind").equals("wall");
            String look = json.text("look").isEmpty() ? (wall ? Tile.WALL : Tile.GRASS).look() : json.text("look");
            legend.put(entry.key().codePointAt(0), new Tile(wall, wall && !json.flag("low"), look));
        }
        return legend;
    }

    private static Optional<Placement> placement(
            Cursor at, TileMap map, Map<String, Creature> creatures, Project project) {
        Cursor name = at.at("creature");
        Creature creature = creatures.get(name.text());
        if (creature == null
                && name.value() instanceof Json.Str
                && project.find(FileKind.CREATURE, name.text()).isEmpty()) {
            name.error(
                    say("There is no creature named `{0}`.", name.text()),
                    Hints.choose(
                            name.text(),
                            creatures.keySet(),
                            say("Create {0}.creature.json, or name another creature.", name.text())));
        }
        Point place = (Point) Values.read(at.at("at").value(), Type.POINT).orElse(Point.NOWHERE);
        boolean placed = Point.isSomewhere(place.x(), place.y());
        if (placed && !map.isOpenAt(place.x(), place.y())) {
            at.at("at")
                    .error(
                            say("{0} is in a wall or off the map.", Values.text(place)),
                            say("Choose open ground within {0} by {1} metres.", map.width(), map.height()));
        }
        if (creature == null || !placed) {
            return Optional.empty();
        }
        Map<String, Object> parameters = new HashMap<>(creature.parameters());
        parameters.putAll(Creature.readParameters(at.at("parameters"), creature.brain(), project.library()));
        return Optional.of(new Placement(
                Integer.parseInt(at.key()), creature, at.object().text("label"), place, Map.copyOf(parameters)));
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
