package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.problem.Place;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.TileNumbers;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;

/**
 * A layer of tiles, objects or an image, with what it takes from the groups around it.
 *
 * @param name the names of those groups and its own, joined by {@code /}. No two layers of a map have the same
 * @param terrain what its name, or a group's, says that it is
 * @param tint as {@code 0xAARRGGBB}
 * @param offset in the map's pixels. Its objects' positions already include it
 */
record TiledLayer(
        Place place,
        String name,
        Terrain terrain,
        boolean visible,
        double opacity,
        int tint,
        Point offset,
        List<Chunk> chunks,
        List<TiledObject> objects,
        Optional<TiledImage> image) {

    /** A rectangle of tiles, row by row. */
    record Chunk(int x, int y, int width, IntBuffer tiles) {}

    /** Takes a tile with its column and row. */
    interface TileVisitor {
        void visit(int x, int y, int tile);
    }

    /** Visits every cell that is not empty. */
    void forEachTile(TileVisitor visitor) {
        for (Chunk chunk : chunks) {
            for (int i = 0; i < chunk.tiles.limit(); i++) {
                if (TileNumbers.numberOf(chunk.tiles.get(i)) != 0) {
                    visitor.visit(chunk.x + i % chunk.width, chunk.y + i / chunk.width, chunk.tiles.get(i));
                }
            }
        }
    }
}
