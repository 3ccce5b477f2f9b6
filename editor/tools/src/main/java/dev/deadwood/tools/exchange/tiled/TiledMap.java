package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.value.Point;
import java.awt.Rectangle;
import java.util.List;

/**
 * An orthogonal Tiled map.
 *
 * @param bounds the cells that become the world: all of a fixed map, or those of an infinite one that hold anything
 * @param background as {@code #rrggbb}; empty for none
 * @param layers from the bottom up
 * @param notes what the map has that is not imported
 */
record TiledMap(
        Place place,
        Rectangle bounds,
        int tileWidth,
        int tileHeight,
        String background,
        Tilesets tilesets,
        List<TiledLayer> layers,
        List<Problem> notes) {

    /** A position in the map's pixels, as metres in the world, to the millimetre. */
    Point inWorld(Point pixel) {
        // Rounded before it is moved too, so that it rounds the same way wherever an infinite map's corner is.
        return new Point(
                rounded(rounded(pixel.x() / tileWidth) - bounds.x),
                rounded(rounded(pixel.y() / tileHeight) - bounds.y));
    }

    static double rounded(double number) {
        return Math.rint(number * 1000) / 1000;
    }
}
