package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.TileNumbers;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.world.plan.ScenerySchema;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes what Tiled shows of a map as a world's scenery. Only the pictures that are shown are brought along. */
final class SceneryWriter {
    private final TiledMap map;
    private final MapPictures pictures;
    private final Predicate<TiledObject> isScenery;
    private final Problems notes;
    private final NavigableSet<Integer> usedTiles = new TreeSet<>();
    private final NavigableMap<Integer, Json> tilesets = new TreeMap<>();

    /** An image layer becomes a tile, with a number from the top of the range. */
    private int nextImage = ScenerySchema.MAX_TILE;

    private SceneryWriter(TiledMap map, MapPictures pictures, Predicate<TiledObject> isScenery, Problems notes) {
        this.isScenery = isScenery;
        this.map = map;
        this.pictures = pictures;
        this.notes = notes;
    }

    /** Empty if the map shows no picture. {@code isScenery} says which tile objects are drawn with it. */
    static Optional<Json.Obj> write(
            TiledMap map, MapPictures pictures, Predicate<TiledObject> isScenery, Problems notes) {
        SceneryWriter writer = new SceneryWriter(map, pictures, isScenery, notes);
        List<Json.Obj> layers = map.layers().stream()
                .filter(layer -> layer.visible() && layer.opacity() > 0)
                .map(writer::layer)
                .filter(layer -> layer.get("rows") != null || layer.get("objects") != null)
                .toList();
        writer.usedTiles.forEach(writer::addTilesetOf);
        if (writer.tilesets.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Json.Obj.EMPTY
                .with("tileWidth", map.tileWidth())
                .with("tileHeight", map.tileHeight())
                .with("background", map.background().isEmpty() ? null : Json.of(map.background()))
                .with("tilesets", Json.of(List.copyOf(writer.tilesets.values())))
                .with("layers", Json.of(layers)));
    }

    private Json.Obj layer(TiledLayer layer) {
        List<Json> objects = new ArrayList<>();
        layer.image().ifPresent(image -> {
            tilesets.put(nextImage, wholePicture(nextImage, image, new Picture.Region(0, 0, 0, 0)));
            objects.add(loose(nextImage--, layer.offset()));
        });
        for (TiledObject object : layer.objects()) {
            if (object.kind() == TiledObject.Kind.TILE && object.visible() && isScenery.test(object)) {
                usedTiles.add(TileNumbers.numberOf(object.tile()));
                objects.add(loose(object.tile(), object.corner())
                        .with("size", pair(object.size()))
                        .with("rotation", object.degrees() == 0 ? null : Json.of(object.degrees())));
            }
        }
        List<Json.Str> rows = rows(layer);
        return Json.Obj.EMPTY
                .with("name", layer.name())
                .with("opacity", layer.opacity() == 1 ? null : Json.of(TiledMap.rounded(layer.opacity())))
                .with(
                        "tint",
                        layer.tint() == Colours.WHITE
                                ? null
                                : Json.of("#"
                                        + HexFormat.of()
                                                .toHexDigits(layer.tint())
                                                .substring(2)))
                .with("offset", rows.isEmpty() ? null : pair(layer.offset()))
                .with("rows", rows.isEmpty() ? null : Json.of(rows))
                .with("objects", objects.isEmpty() ? null : Json.of(objects));
    }

    private List<Json.Str> rows(TiledLayer layer) {
        Rectangle bounds = map.bounds();
        NavigableMap<Integer, int[]> rows = new TreeMap<>();

        layer.forEachTile((x, y, tile) -> {
            if (bounds.contains(x, y)) {
                rows.computeIfAbsent(y - bounds.y, row -> new int[bounds.width])[x - bounds.x] = tile;
                usedTiles.add(TileNumbers.numberOf(tile));
            }
        });

        return IntStream.range(0, rows.isEmpty() ? 0 : rows.lastKey() + 1)
                .mapToObj(y -> Json.of(TileNumbers.write(rows.getOrDefault(y, new int[0]))))
                .toList();
    }

    private Json.Obj loose(int tile, Point corner) {
        Point at = new Point(
                TiledMap.rounded(corner.x() - (double) map.bounds().x * map.tileWidth()),
                TiledMap.rounded(corner.y() - (double) map.bounds().y * map.tileHeight()));
        return Json.Obj.EMPTY.with("tile", TileNumbers.write(tile)).with("at", Positions.write(at));
    }

    private void addTilesetOf(int number) {
        TiledTileset tileset = map.tilesets().holding(number).orElse(null);
        TiledTileset.Entry entry = map.tilesets()
                .entryOf(number)
                .filter(found -> found.image().isPresent())
                .orElse(null);
        if (tileset != null && tileset.image().isPresent()) {
            tilesets.computeIfAbsent(
                    tileset.first(),
                    first -> withDrawing(sheet(tileset, tileset.image().get()), tileset));
        } else if (tileset != null && entry != null) {
            tilesets.put(number, withDrawing(wholePicture(number, entry.image().orElseThrow(), entry.part()), tileset));
        } else {
            notes.add(Problem.warning(
                    map.place(),
                    say("Some tiles are in none of the map's tilesets, and are not drawn."),
                    say("Open it in Tiled, and save it again.")));
        }
    }

    private Json.Obj sheet(TiledTileset tileset, TiledImage image) {
        String path = pictures.pathOf(image);
        int width = image.width() > 0
                ? image.width()
                : pictures.at(path).map(Picture::width).orElse(0);
        int columns = tileset.columns() > 0
                ? tileset.columns()
                : (width - tileset.margin() + tileset.spacing()) / (tileset.tileWidth() + tileset.spacing());
        return tileset(tileset.first(), image, tileset.tileWidth(), tileset.tileHeight())
                .with("columns", side(columns))
                .with("corner", pair(new Point(tileset.margin(), tileset.margin())))
                .with("spacing", tileset.spacing() == 0 ? null : Json.of(tileset.spacing()));
    }

    private Json.Obj wholePicture(int number, TiledImage image, Picture.Region part) {
        Optional<Picture> picture = pictures.at(pictures.pathOf(image));
        int width =
                part.width() > 0 ? part.width() : picture.map(Picture::width).orElse(image.width());
        int height =
                part.height() > 0 ? part.height() : picture.map(Picture::height).orElse(image.height());
        return tileset(number, image, width, height).with("corner", pair(new Point(part.x(), part.y())));
    }

    private Json.Obj tileset(int first, TiledImage image, int tileWidth, int tileHeight) {
        return Json.Obj.EMPTY
                .with("first", first)
                .with("picture", pictures.pathOf(image))
                .with("tileWidth", side(tileWidth))
                .with("tileHeight", side(tileHeight))
                .with("transparent", image.transparent().isEmpty() ? null : Json.of(image.transparent()));
    }

    private static Json.Obj withDrawing(Json.Obj json, TiledTileset tileset) {
        return json.with("offset", pair(tileset.offset())).with("fitsGrid", tileset.fitsGrid() ? Json.of(true) : null);
    }

    private static int side(int pixels) {
        return Math.max(1, Math.min(SpriteSchema.MAX_SIDE, pixels));
    }

    private static @Nullable Json pair(Point pair) {
        return pair.x() == 0 && pair.y() == 0 ? null : Positions.write(pair);
    }
}
