package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.problem.Place;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;

/**
 * An object of a map, with what it takes from its template and its tile. Lengths are the map's pixels.
 *
 * @param corner the top left corner of its box, or the origin of its points, with the offsets of its layers
 * @param anchorY the y that Tiled shows for it, by which it is drawn behind or in front of others
 * @param degrees clockwise about that corner
 * @param outline the points of a polyline or a polygon, from that corner
 * @param tile 0 unless it is a tile
 */
record TiledObject(
        Place place,
        int id,
        String name,
        String className,
        Kind kind,
        Point corner,
        double anchorY,
        Point size,
        double degrees,
        List<Point> outline,
        int tile,
        boolean visible,
        Map<String, String> properties) {

    /** Its shape. A rectangle with no size, which is how Tiled once wrote a point, is a point. */
    enum Kind {
        POINT,
        RECTANGLE,
        ELLIPSE,
        POLYLINE,
        POLYGON,
        TILE,
        TEXT
    }

    boolean isLine() {
        return kind == Kind.POLYLINE || kind == Kind.POLYGON;
    }

    /** Where on the map a point is that is given from its corner. */
    Point onMap(double x, double y) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        return new Point(corner.x() + x * cos - y * sin, corner.y() + x * sin + y * cos);
    }

    List<Point> points() {
        return outline.stream().map(point -> onMap(point.x(), point.y())).toList();
    }

    /** Where it stands: at its middle, at the start of its line or, for a tall tile, in the middle of its lowest cell. */
    Point position(double cellHeight) {
        if (isLine()) {
            return onMap(outline.get(0).x(), outline.get(0).y());
        }
        double down = kind == Kind.TILE ? Math.max(size.y() / 2, size.y() - cellHeight / 2) : size.y() / 2;
        return onMap(size.x() / 2, down);
    }

    /** What a message calls it. */
    String title() {
        return ((name.isEmpty() ? className : name) + " #" + id).strip();
    }
}
