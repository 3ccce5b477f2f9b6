package dev.deadwood.core.value;

/** A place on the ground, in metres. */
public record Point(double x, double y) {
    /** No place: infinitely far from everything. It is the position of a none entity. */
    public static final Point NOWHERE = new Point(Double.NaN, Double.NaN);

    public static boolean isSomewhere(double x, double y) {
        return Double.isFinite(x) && Double.isFinite(y);
    }

    /** The length of an offset. Unlike {@link Math#hypot}, it gives the same bits in every language. */
    public static double length(double dx, double dy) {
        return isSomewhere(dx, dy) ? Math.sqrt(dx * dx + dy * dy) : Double.POSITIVE_INFINITY;
    }
}
