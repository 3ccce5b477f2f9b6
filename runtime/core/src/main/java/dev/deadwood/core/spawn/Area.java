package dev.deadwood.core.spawn;

import dev.deadwood.core.value.Point;

/** A rectangle of ground, in metres. */
public record Area(double left, double top, double right, double bottom) {
    /** The rectangle with these opposite corners. */
    public static Area between(Point a, Point b) {
        return new Area(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()));
    }

    /** The place that is these shares of the way across and down. */
    public Point at(double across, double down) {
        return new Point(left + across * (right - left), top + down * (bottom - top));
    }

    public boolean contains(Point place) {
        return place.x() >= left && place.x() <= right && place.y() >= top && place.y() <= bottom;
    }
}
