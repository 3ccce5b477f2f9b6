package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.json.Json;
import dev.deadwood.world.plan.MapReader;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's tiles as their entries in the legend, which is how two versions of a map are compared. */
final class TerrainGrid {
    private static final Map<Terrain, Character> USUAL_SYMBOLS =
            Map.of(Terrain.GROUND, '.', Terrain.WALL, '#', Terrain.WATER, '~', Terrain.DOOR, '+', Terrain.FENCE, '-');

    final int width;
    final int height;

    private final Json.Obj[] cells;

    /** All of it is open ground. */
    TerrainGrid(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new Json.Obj[width * height];
        Arrays.fill(cells, Terrain.GROUND.entry());
    }

    /** Reads the legend and the tiles of a world, or of its record of an import. */
    static TerrainGrid read(Json.Obj world) {
        List<int[]> rows = world.texts("tiles").stream()
                .limit(MapReader.MAX_SIDE)
                .map(row -> row.codePoints().limit(MapReader.MAX_SIDE).toArray())
                .toList();
        Map<Integer, Json.Obj> legend = legendOf(world);
        TerrainGrid grid = new TerrainGrid(rows.isEmpty() ? 0 : rows.get(0).length, rows.size());
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < rows.get(y).length; x++) {
                grid.set(x, y, legend.getOrDefault(rows.get(y)[x], Json.Obj.EMPTY));
            }
        }
        return grid;
    }

    /** Null outside it. */
    Json.@Nullable Obj at(int x, int y) {
        return contains(x, y) ? cells[y * width + x] : null;
    }

    /** Does nothing outside it. */
    void set(int x, int y, Json.Obj entry) {
        if (contains(x, y)) {
            cells[y * width + x] = entry;
        }
    }

    TileMap toMap() {
        IdentityHashMap<Json.Obj, Tile> tiles = new IdentityHashMap<>();
        return new TileMap(
                width,
                height,
                Stream.of(cells)
                        .map(entry -> tiles.computeIfAbsent(entry, MapReader::tile))
                        .toList());
    }

    /** Puts its legend and tiles in a world. An entry keeps the character that it has there, so that few lines change. */
    Json.Obj writeInto(Json.Obj world) {
        Map<Json.Obj, Integer> symbols = new HashMap<>();
        if (world.get("tiles") != null) {
            legendOf(world).forEach((symbol, entry) -> symbols.putIfAbsent(entry, symbol));
        }
        USUAL_SYMBOLS.forEach((terrain, symbol) -> {
            if (!symbols.containsValue((int) symbol)) {
                symbols.putIfAbsent(terrain.entry(), (int) symbol);
            }
        });
        Set<Integer> taken = new HashSet<>(symbols.values());
        PrimitiveIterator.OfInt fresh = IntStream.range('a', Character.MIN_SURROGATE)
                .filter(symbol -> Character.isLetter(symbol) && !taken.contains(symbol))
                .iterator();
        Map<String, Json> legend = new HashMap<>();
        IdentityHashMap<Json.Obj, Integer> seen = new IdentityHashMap<>();
        List<Json> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                row.appendCodePoint(seen.computeIfAbsent(cells[y * width + x], entry -> {
                    int symbol = symbols.computeIfAbsent(entry, same -> fresh.nextInt());
                    legend.put(Character.toString(symbol), entry);
                    return symbol;
                }));
            }
            rows.add(Json.of(row.toString()));
        }
        return world.with("legend", new Json.Obj(legend)).with("tiles", Json.of(rows));
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    private static Map<Integer, Json.Obj> legendOf(Json.Obj world) {
        Map<Integer, Json.Obj> legend =
                new TreeMap<>(Map.of((int) '.', Json.Obj.EMPTY, (int) '#', Json.Obj.EMPTY.with("kind", "wall")));
        Json.Obj written = world.object("legend");
        written.members().keySet().stream()
                .filter(symbol -> symbol.codePointCount(0, symbol.length()) == 1)
                .forEach(symbol -> legend.put(symbol.codePointAt(0), written.object(symbol)));
        return legend;
    }
}
