package dev.deadwood.core.internal.creatures.world;

import dev.deadwood.core.value.Point;

/** Turns directions by angles, with arithmetic and square roots alone, so that every language gets the same bits. */
public final class Directions {
    private static final int HALVINGS = 4;

    private Directions() {}

    /** The cosine as x and the sine as y, for degrees from -180 to 180. */
    public static Point at(double degrees) {
        double small = degrees * (Math.PI / 180) / (1 << HALVINGS);
        double square = small * small;
        double sin = small * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
        double cos = Math.sqrt(1 - sin * sin);
        for (int i = 0; i < HALVINGS; i++) {
            double doubled = 2 * sin * cos;
            cos = 1 - 2 * sin * sin;
            sin = doubled;
        }
        return new Point(cos, sin);
    }

    /** The least that the cosine of an angle from a cone's middle may be, for a cone this wide. */
    public static double leastCosine(double degreesWide) {
        return degreesWide >= 360
                ? Double.NEGATIVE_INFINITY
                : at(degreesWide / 2).x();
    }

    /** About the vertical, from x towards y. */
    public static Point turned(Point direction, double degrees) {
        Point turn = at(degrees);
        return new Point(
                direction.x() * turn.x() - direction.y() * turn.y(),
                direction.x() * turn.y() + direction.y() * turn.x(),
                direction.z());
    }

    /** A direction of length 1, turned towards another by at most so many degrees. */
    public static Point towards(Point direction, Point wanted, double degrees) {
        double along = direction.x() * wanted.x() + direction.y() * wanted.y() + direction.z() * wanted.z();
        Point turn = at(Math.min(degrees, 180));
        if (along >= turn.x()) {
            return wanted;
        }
        // If the two are opposite, any side will do.
        Point side = between(scaled(direction, along), wanted, new Point(-direction.y(), direction.x()));
        return between(new Point(0, 0), moved(scaled(direction, turn.x()), side, turn.y()), wanted);
    }

    /** A step of one metre from one place towards another, or {@code otherwise} if there is no such direction. */
    public static Point between(Point from, Point to, Point otherwise) {
        double length = from.distanceTo(to);
        if (!(length > 1e-9) || Double.isInfinite(length)) {
            return otherwise;
        }
        return new Point((to.x() - from.x()) / length, (to.y() - from.y()) / length, (to.z() - from.z()) / length);
    }

    /** As {@link #between}, along the ground. */
    public static Point alongGround(Point from, Point to, Point otherwise) {
        return between(from, new Point(to.x(), to.y(), from.z()), otherwise);
    }

    public static Point moved(Point from, Point step, double times) {
        return new Point(from.x() + step.x() * times, from.y() + step.y() * times, from.z() + step.z() * times);
    }

    private static Point scaled(Point step, double times) {
        return new Point(step.x() * times, step.y() * times, step.z() * times);
    }
}
