package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.world.plan.ScenerySchema;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the scenery of one world. Its layers are parsed again only when they have changed, since they can be large. */
final class SceneryReader {
    private static final Point ORIGIN = new Point(0, 0);

    private @Nullable Json parsedJson;
    private List<Scenery.Layer> parsed = List.of();
    private int tileCount;
    private boolean flawed;

    /** {@code pictures} gives the picture whose path is at a cursor, if it can be read. */
    Scenery read(Cursor scenery, Function<Cursor, Optional<Picture>> pictures) {
        NavigableMap<Integer, Scenery.Tileset> tilesets = new TreeMap<>();
        for (Cursor at : ScenerySchema.TILESETS.in(scenery).items()) {
            Scenery.Tileset tileset = new Scenery.Tileset(
                    whole(ScenerySchema.FIRST, at),
                    pictures.apply(at.at("picture"))
                            .map(picture -> withoutTransparentColour(picture, at))
                            .orElse(null),
                    whole(ScenerySchema.TILE_WIDTH, at),
                    whole(ScenerySchema.TILE_HEIGHT, at),
                    whole(ScenerySchema.COLUMNS, at),
                    pair(ScenerySchema.CORNER, at),
                    whole(ScenerySchema.SPACING, at),
                    pair(ScenerySchema.OFFSET, at),
                    ScenerySchema.FITS_GRID.flag(at.object()));
            tilesets.put(tileset.first(), tileset);
        }
        Cursor layers = ScenerySchema.LAYERS.in(scenery);
        // Layers with mistakes are read each time, so that the mistakes are reported each time.
        if (flawed || !Objects.equals(layers.value(), parsedJson)) {
            flawed = false;
            tileCount = 0;
            parsed = layers.items().stream().map(this::layer).toList();
            parsedJson = layers.value();
        }
        return new Scenery(
                whole(ScenerySchema.TILE_WIDTH, scenery),
                whole(ScenerySchema.TILE_HEIGHT, scenery),
                colour(ScenerySchema.BACKGROUND, scenery),
                tilesets,
                parsed,
                tilesets.values().stream().allMatch(tileset -> tileset.picture() != null));
    }

    private Scenery.Layer layer(Cursor at) {
        List<Scenery.LooseTile> objects = new ArrayList<>();
        for (Cursor object : ScenerySchema.OBJECTS.in(at).items()) {
            int[] tile = row(ScenerySchema.TILE.in(object));
            if (tile.length > 0) {
                objects.add(new Scenery.LooseTile(
                        tile[0],
                        pair(ScenerySchema.AT, object),
                        pair(ScenerySchema.SIZE, object),
                        ScenerySchema.ROTATION.number(object.object())));
            }
        }
        List<int[]> rows =
                ScenerySchema.ROWS.in(at).items().stream().map(this::row).toList();
        return new Scenery.Layer(
                SpriteReader.number(ScenerySchema.OPACITY, ScenerySchema.OPACITY.in(at), 1),
                colour(ScenerySchema.TINT, at),
                pair(ScenerySchema.OFFSET, at),
                rows,
                rows.stream()
                        .flatMapToInt(IntStream::of)
                        .map(TileNumbers::numberOf)
                        .max()
                        .orElse(0),
                List.copyOf(objects));
    }

    private int[] row(Cursor at) {
        if (tileCount > Scenery.MAX_TILES) {
            return new int[0];
        }
        try {
            int[] row = TileNumbers.parse(at.text());
            tileCount += row.length;
            if (tileCount > Scenery.MAX_TILES) {
                throw new AssetException(
                        say("The layers have more than {0} tiles together.", Scenery.MAX_TILES),
                        say("Merge layers, or split the map."));
            }
            return row;
        } catch (AssetException wrong) {
            wrong.report(at);
            flawed = true;
            return new int[0];
        }
    }

    private static Picture withoutTransparentColour(Picture picture, Cursor tileset) {
        return ScenerySchema.TRANSPARENT.in(tileset).isPresent()
                ? picture.without(colour(ScenerySchema.TRANSPARENT, tileset))
                : picture;
    }

    private static int whole(Field field, Cursor owner) {
        return (int) SpriteReader.number(field, field.in(owner), field.number(Json.Obj.EMPTY));
    }

    private static Point pair(Field field, Cursor owner) {
        return Positions.read(field.in(owner).value()).orElse(ORIGIN);
    }

    private static int colour(Field field, Cursor owner) {
        return Colours.parse(field.text(owner.object()));
    }
}
