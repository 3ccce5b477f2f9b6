package dev.deadwood.core.value;

/**
 * A place, in metres. {@code x} and {@code y} run along the ground.
 *
 * @param z the height. A point whose height is not finite is nowhere
 */
public record Point(double x, double y, double z) {
    /** No place: infinitely far from everything. It is the position of a none entity. */
    public static final Point NOWHERE = new Point(Double.NaN, Double.NaN);

    /** Makes the height finite, and never negative zero, so that equal places are equal points. */
    public Point {
        if (isSomewhere(x, y) && !Double.isFinite(z)) {
            x = Double.NaN;
            y = Double.NaN;
        }
        z = isSomewhere(x, y) ? z + 0.0 : 0;
    }

    /** A place at height 0. */
    public Point(double x, double y) {
        this(x, y, 0);
    }

    public static boolean isSomewhere(double x, double y) {
        return Double.isFinite(x) && Double.isFinite(y);
    }

    public boolean isSomewhere() {
        return isSomewhere(x, y);
    }

    /** The length of an offset. Unlike {@link Math#hypot}, it gives the same bits in every language. */
    public static double length(double dx, double dy) {
        return isSomewhere(dx, dy) ? Math.sqrt(dx * dx + dy * dy) : Double.POSITIVE_INFINITY;
    }

    /** The length of an offset that has a height. */
    public static double length(double dx, double dy, double dz) {
        return isSomewhere(dx, dy) ? Math.sqrt(dx * dx + dy * dy + dz * dz) : Double.POSITIVE_INFINITY;
    }

    /** In metres, height included. It is infinite if either point is nowhere. */
    public double distanceTo(Point other) {
        return length(other.x - x, other.y - y, other.z - z);
    }
}
