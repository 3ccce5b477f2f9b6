package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.asset.TileNumbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Reads the objects of one map, and the templates that they use. */
final class ObjectReader {
    /** Objects that have no id of their own, as in maps that a script wrote, are numbered from here. */
    private static final int SPARE_IDS = 20_000_000;

    /** Each object gets its own copy of what its template and its tile hold, so that counts as often as it is used. */
    private static final long MOST_CHARACTERS = SourceFile.MAX_BYTES;

    /** A point is short in the map, but not in the world. */
    private static final int CHARACTERS_A_POINT = 32;

    private final Tilesets tilesets;
    private final Point cell;
    private final Map<Path, Element> templates = new HashMap<>();
    private final Set<Integer> ids = new HashSet<>();
    private long characters;

    ObjectReader(Tilesets tilesets, Point cell) {
        this.tilesets = tilesets;
        this.cell = cell;
    }

    TiledObject read(Element own, Point layerOffset) {
        Element at = own.has("template") ? withTemplate(own) : own;
        int tile = at.has("gid") ? TileData.parseTile(at, at.get("gid")) : 0;
        Optional<TiledTileset.Entry> entry = tilesets.entryOf(tile);
        Map<String, String> properties =
                new TreeMap<>(entry.map(TiledTileset.Entry::properties).orElse(Map.of()));
        count(
                own,
                at.length()
                        + Element.lengthOf(properties)
                        + entry.map(found -> found.className().length()).orElse(0));
        properties.putAll(at.properties());
        List<Point> outline = outlineOf(at);
        Point size = sizeOf(at, tile);
        double degrees = at.number("rotation", 0);
        // Tiled turns a tile about its anchor, which is the same as turning it about a corner that has moved.
        Point anchor = tilesets.holding(tile).map(TiledTileset::anchor).orElse(new Point(0, 0));
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        Point corner = new Point(
                layerOffset.x() + at.number("x", 0) - anchor.x() * size.x() * cos + anchor.y() * size.y() * sin,
                layerOffset.y() + at.number("y", 0) - anchor.x() * size.x() * sin - anchor.y() * size.y() * cos);
        return new TiledObject(
                own.place,
                idOf(own),
                at.get("name").strip(),
                at.className().isEmpty()
                        ? entry.map(TiledTileset.Entry::className).orElse("")
                        : at.className(),
                kindOf(at, tile, size, outline),
                corner,
                at.number("y", 0),
                size,
                degrees,
                outline,
                tile,
                at.flag("visible", true),
                properties);
    }

    private void count(Element at, long more) {
        characters += more;
        if (characters > MOST_CHARACTERS) {
            throw ForeignFiles.refusal(
                    at.place, say("The map's objects are too many or too large."), say("Split it into smaller files."));
        }
    }

    private int idOf(Element at) {
        int id = (int) at.number("id", 0);
        if (id <= 0 || ids.contains(id)) {
            id = SPARE_IDS + ids.size();
        }
        ids.add(id);
        return id;
    }

    private Point sizeOf(Element at, int tile) {
        Point given = new Point(at.number("width", 0), at.number("height", 0));
        TiledTileset tileset = tilesets.holding(tile).orElse(null);
        if (tileset == null || (given.x() > 0 && given.y() > 0)) {
            return given;
        }
        if (tileset.image().isPresent()) {
            return new Point(tileset.tileWidth(), tileset.tileHeight());
        }
        return tilesets.entryOf(tile)
                .flatMap(TiledTileset.Entry::image)
                .filter(image -> image.width() > 0 && image.height() > 0)
                .map(image -> new Point(image.width(), image.height()))
                .orElse(cell);
    }

    private static TiledObject.Kind kindOf(Element at, int tile, Point size, List<Point> outline) {
        if (TileNumbers.numberOf(tile) != 0) {
            return TiledObject.Kind.TILE;
        }
        if (!outline.isEmpty()) {
            return at.child("polygon").isPresent() ? TiledObject.Kind.POLYGON : TiledObject.Kind.POLYLINE;
        }
        if (at.child("text").isPresent()) {
            return TiledObject.Kind.TEXT;
        }
        if (isMarked(at, "point") || (size.x() == 0 && size.y() == 0)) {
            return TiledObject.Kind.POINT;
        }
        return isMarked(at, "ellipse") ? TiledObject.Kind.ELLIPSE : TiledObject.Kind.RECTANGLE;
    }

    private static boolean isMarked(Element at, String shape) {
        return at.flag(shape, false) || at.child(shape).isPresent();
    }

    /** XML has one element with all the points, and JSON one for each. */
    private List<Point> outlineOf(Element at) {
        List<Point> points = new ArrayList<>();
        for (Element line : at.all("polyline", "polygon")) {
            if (line.has("x")) {
                count(at, CHARACTERS_A_POINT);
                points.add(new Point(line.number("x", 0), line.number("y", 0)));
            }
            for (StringTokenizer pairs = new StringTokenizer(line.get("points")); pairs.hasMoreTokens(); ) {
                count(at, CHARACTERS_A_POINT);
                String[] pair = pairs.nextToken().split(",", -1);
                if (pair.length != 2) {
                    throw line.damaged(say(
                            "`{0}` must be {1}, not {2}.",
                            "points", say("a point"), Element.quoted(String.join(",", pair))));
                }
                points.add(new Point(line.parseNumber("points", pair[0]), line.parseNumber("points", pair[1])));
            }
        }
        return points;
    }

    /** The object laid over its template's. */
    private Element withTemplate(Element own) {
        Element template =
                templates.computeIfAbsent(LinkedFiles.existing(own, own.get("template")), this::readTemplate);
        Element merged = new Element(own.place, own.name);
        merged.attributes.putAll(template.attributes);
        merged.attributes.putAll(own.attributes);
        if (!own.className().isEmpty()) {
            merged.attributes.put("type", own.className());
        }
        merged.children.addAll(
                own.all("polyline", "polygon").isEmpty() ? template.children : template.all("properties"));
        merged.children.addAll(own.children);
        return merged;
    }

    private Element readTemplate(Path file) {
        Element top = Element.read(file);
        Element object = top.child("object").orElseThrow(() -> top.damaged(say("This is not a Tiled template.")));
        Optional<Element> tileset = top.child("tileset");
        if (object.has("gid") && tileset.isPresent()) {
            int tile = tilesets.adopt(TileData.parseTile(object, object.get("gid")), tileset.get());
            object.attributes.put("gid", Integer.toUnsignedString(tile));
        }
        return object;
    }
}
