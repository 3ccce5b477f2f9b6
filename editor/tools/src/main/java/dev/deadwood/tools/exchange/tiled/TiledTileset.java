package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.world.plan.ScenerySchema;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One of a map's tilesets. Lengths are pixels.
 *
 * @param first the number that its tile 0 has in the map
 * @param image empty for a collection, whose tiles have their own
 * @param columns 0 if the file does not say
 * @param anchor where a tile object's position is on its picture, from 0 to 1 across and down
 * @param tiles those about which it says something, by their id within it
 */
record TiledTileset(
        int first,
        Optional<TiledImage> image,
        int tileWidth,
        int tileHeight,
        int columns,
        int margin,
        int spacing,
        Point offset,
        Point anchor,
        boolean fitsGrid,
        Map<Integer, Entry> tiles) {

    /** What a tileset says about one tile. A {@code part} of its picture with no size is all of it. */
    record Entry(String className, Map<String, String> properties, Optional<TiledImage> image, Picture.Region part) {}

    static TiledTileset read(Element at, int first) {
        if (at.child("tileproperties").isPresent()) {
            throw at.damaged(say("This tileset is in a format from before Tiled 1.2."));
        }
        int most = SpriteSchema.MAX_SIDE;
        Map<Integer, Entry> tiles = new TreeMap<>();
        for (Element tile : at.all("tile", "tiles")) {
            Picture.Region part = new Picture.Region(
                    tile.whole("x", 0, 0, most),
                    tile.whole("y", 0, 0, most),
                    tile.whole("width", 0, 0, most),
                    tile.whole("height", 0, 0, most));
            tiles.put(
                    tile.whole("id", 0, 0, ScenerySchema.MAX_TILE),
                    new Entry(tile.className(), tile.properties(), TiledImage.of(tile), part));
        }
        Optional<TiledImage> image = TiledImage.of(at);
        return new TiledTileset(
                first,
                image,
                image.isPresent() ? at.whole("tilewidth", 0, 1, most) : 0,
                image.isPresent() ? at.whole("tileheight", 0, 1, most) : 0,
                at.whole("columns", 0, 0, most),
                at.whole("margin", 0, 0, most),
                at.whole("spacing", 0, 0, most),
                at.child("tileoffset")
                        .map(offset -> new Point(offset.number("x", 0), offset.number("y", 0)))
                        .orElse(new Point(0, 0)),
                anchorOf(at.get("objectalignment")),
                at.get("tilerendersize").equals("grid"),
                tiles);
    }

    TiledTileset startingAt(int number) {
        return new TiledTileset(
                number, image, tileWidth, tileHeight, columns, margin, spacing, offset, anchor, fitsGrid, tiles);
    }

    private static Point anchorOf(String alignment) {
        return switch (alignment) {
            case "topleft" -> new Point(0, 0);
            case "top" -> new Point(0.5, 0);
            case "topright" -> new Point(1, 0);
            case "left" -> new Point(0, 0.5);
            case "center" -> new Point(0.5, 0.5);
            case "right" -> new Point(1, 0.5);
            case "bottom" -> new Point(0.5, 1);
            case "bottomright" -> new Point(1, 1);
            default -> new Point(0, 1);
        };
    }
}
