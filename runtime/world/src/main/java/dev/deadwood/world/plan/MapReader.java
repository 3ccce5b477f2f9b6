package dev.deadwood.world.plan;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Space;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the legend and the tiles of a world file. */
public final class MapReader {
    /** The most tiles along either side of a map. */
    public static final int MAX_SIDE = 2048;

    private static final TileMap FIELD = new TileMap(32, 24, Collections.nCopies(32 * 24, Tile.GRASS));

    private MapReader() {}

    /** The map, with what is wrong in it reported and taken as grass. */
    public static TileMap read(Cursor file) {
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
        List<Tile> tiles = new ArrayList<>(width * rows.size());
        for (Cursor row : rows) {
            if (length(row.text()) != width) {
                row.error(
                        say("This row has {0} tiles, but the first has {1}.", length(row.text()), width),
                        say("Make all rows equally long."));
            }
            readRow(row, width, legend, tiles);
        }
        return new TileMap(width, rows.size(), tiles);
    }

    /** Adds exactly {@code width} tiles. Neighbours are mostly alike, so the legend is asked only at a change. */
    private static void readRow(Cursor row, int width, Map<Integer, Tile> legend, List<Tile> tiles) {
        int[] symbols = row.text().codePoints().toArray();
        boolean isReported = false;
        Tile tile = Tile.GRASS;
        for (int x = 0; x < symbols.length; x++) {
            if (x == 0 || symbols[x] != symbols[x - 1]) {
                tile = legend.getOrDefault(symbols[x], Tile.GRASS);
                if (!isReported && !legend.containsKey(symbols[x])) {
                    isReported = true;
                    row.error(
                            say("`{0}` is not in the legend.", Character.toString(symbols[x])),
                            say("Add it there, or use . for grass and # for a wall."));
                }
            }
            if (x < width) {
                tiles.add(tile);
            }
        }
        tiles.addAll(Collections.nCopies(Math.max(0, width - symbols.length), Tile.GRASS));
    }

    /** What each character stands for, by its code point. */
    public static Map<Integer, Tile> legend(Cursor entries) {
        Map<Integer, Tile> legend = new TreeMap<>(Map.of((int) '.', Tile.GRASS, (int) '#', Tile.WALL));
        for (Cursor entry : entries.members()) {
            if (length(entry.key()) == 1) {
                legend.put(entry.key().codePointAt(0), tile(entry.object()));
            } else {
                entry.error(
                        say("`{0}` is not a single character.", entry.key()),
                        say("Each character of the map is one tile."));
            }
        }
        return legend;
    }

    /** The tile that an entry of a legend describes. */
    public static Tile tile(Json.Obj json) {
        Tile.Kind kind = Stream.of(Tile.Kind.values())
                .filter(each -> each.name().equalsIgnoreCase(json.text("kind")))
                .findFirst()
                .orElse(Tile.Kind.GROUND);
        return new Tile(
                kind,
                kind == Tile.Kind.WALL && json.flag("low"),
                json.text("look").isEmpty() ? kind.usualLook() : json.text("look"),
                json.number("height", 0),
                kind == Tile.Kind.WATER ? json.number("depth", 1) : 0,
                json.flag("roof"),
                Math.min(Space.FULL_LIGHT, json.number("light", 0)));
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
