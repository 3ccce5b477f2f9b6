package dev.deadwood.tools.model.asset;

import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.MapReader;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a world is drawn with tilesets. {@link ScenerySchema} says what each part means. Lengths are the map's pixels.
 *
 * @param tilesets by the number of their first tile
 * @param complete whether every picture could be read
 */
public record Scenery(
        int tileWidth,
        int tileHeight,
        int background,
        NavigableMap<Integer, Tileset> tilesets,
        List<Layer> layers,
        boolean complete) {
    /** The most tiles in all the layers of one world together. */
    public static final int MAX_TILES = 5 * MapReader.MAX_SIDE * MapReader.MAX_SIDE;

    /** A picture that is cut into tiles. It is null if it cannot be read. */
    public record Tileset(
            int first,
            @Nullable Picture picture,
            int tileWidth,
            int tileHeight,
            int columns,
            Point corner,
            int spacing,
            Point offset,
            boolean fitsGrid) {
        /** The picture of a tile, or null if it has none. */
        public @Nullable Picture tile(int number) {
            int index = number - first;
            long row = index / columns;
            Picture.Region region = new Picture.Region(
                    (int) (corner.x() + index % columns * (tileWidth + spacing)),
                    (int) (corner.y() + row * (tileHeight + spacing)),
                    tileWidth,
                    tileHeight);
            return picture != null && picture.contains(region) ? picture.part(region) : null;
        }
    }

    /**
     * Tiles on the grid, each row as long as it needs to be, and tiles off it.
     *
     * @param highestTile the highest number in its rows
     */
    public record Layer(
            double opacity, int tint, Point offset, List<int[]> rows, int highestTile, List<LooseTile> objects) {}

    /** A tile that is off the grid. A size of nothing is the tile's own. */
    public record LooseTile(int tile, Point at, Point size, double degrees) {}

    /** Reads scenery that is not in a project yet, with its pictures by path. */
    public static Scenery of(Json.Obj json, Function<String, Optional<Picture>> pictures) {
        return new SceneryReader()
                .read(Source.of("", json, KeyOrder.SORTED).root(new Problems()), path -> pictures.apply(path.text()));
    }

    /** Whether it has anything to draw. */
    public boolean isVisible() {
        return !layers.isEmpty() && tilesets.values().stream().anyMatch(tileset -> tileset.picture() != null);
    }
}
