package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.tools.model.asset.TileNumbers;
import dev.deadwood.world.plan.ScenerySchema;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The tilesets of a map, by which the number of a tile is looked up. */
final class Tilesets {
    /** The numbers that a tileset is given when only a template uses it. */
    private static final int SPAN = 1 << 20;

    private final NavigableMap<Integer, TiledTileset> byFirst = new TreeMap<>();
    private final Map<Path, TiledTileset> byFile = new HashMap<>();

    Tilesets(Element map) {
        for (Element at : map.all("tileset", "tilesets")) {
            int first = at.whole("firstgid", 0, 1, ScenerySchema.MAX_TILE);
            if (at.get("source").startsWith(":/")) {
                // Tiled's built-in tiles for automapping rules are in no file.
                byFirst.put(first, TiledTileset.read(new Element(at.place, at.name), first));
            } else if (at.has("source")) {
                addFile(LinkedFiles.existing(at, at.get("source")), first);
            } else {
                byFirst.put(first, TiledTileset.read(at, first));
            }
        }
    }

    Optional<TiledTileset> holding(int tile) {
        return Optional.ofNullable(byFirst.floorEntry(TileNumbers.numberOf(tile)))
                .map(Map.Entry::getValue);
    }

    Optional<TiledTileset.Entry> entryOf(int tile) {
        return holding(tile).map(tileset -> tileset.tiles().get(TileNumbers.numberOf(tile) - tileset.first()));
    }

    /** The number in this map of a template's tile, which the template counts by a tileset of its own. */
    int adopt(int tile, Element link) {
        Path file = LinkedFiles.existing(link, link.get("source"));
        TiledTileset tileset = byFile.get(file.toAbsolutePath().normalize());
        if (tileset == null) {
            tileset = addFile(file, byFirst.isEmpty() ? 1 : byFirst.lastKey() + SPAN);
        }
        int number =
                TileNumbers.numberOf(tile) - link.whole("firstgid", 1, 1, ScenerySchema.MAX_TILE) + tileset.first();
        if (number < tileset.first() || number > ScenerySchema.MAX_TILE) {
            throw link.damaged(say("{0} is not the number of a tile.", TileNumbers.numberOf(tile)));
        }
        return (tile & ~ScenerySchema.MAX_TILE) | number;
    }

    private TiledTileset addFile(Path file, int first) {
        TiledTileset tileset = byFile.computeIfAbsent(file.toAbsolutePath().normalize(), same -> read(file, first))
                .startingAt(first);
        byFirst.put(first, tileset);
        return tileset;
    }

    private static TiledTileset read(Path file, int first) {
        Element top = Element.read(file);
        if (!top.has("tilewidth") || top.has("orientation")) {
            throw top.damaged(say("This is not a Tiled tileset."));
        }
        return TiledTileset.read(top, first);
    }
}
