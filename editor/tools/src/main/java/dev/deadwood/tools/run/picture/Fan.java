package dev.deadwood.tools.run.picture;

import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The ground that straight lines from one place reach, within an angle and a range, before walls stop them. */
final class Fan {
    private static final double RAY_DEGREES = 4;

    /** Neighbouring rays whose lengths differ by more than this many metres may have a corner between them. */
    private static final double JUMP = 0.35;

    /** How often the angle between two such rays is halved to find that corner. */
    private static final int HALVINGS = 5;

    private final @Nullable Grid walls;
    private final Point origin;
    private final double range;
    private final boolean isCircle;
    private final List<Ray> rays = new ArrayList<>();

    /** A direction, as a step of one metre, and how many metres are clear along it. */
    record Ray(double x, double y, double length) {}

    /** {@code degrees} is from edge to edge. With no {@code walls}, nothing stops it. */
    Fan(@Nullable Grid walls, Point origin, Point direction, double degrees, double range) {
        this.walls = walls;
        this.origin = origin;
        this.range = range;
        isCircle = degrees >= 360;
        int steps = (int) Math.max(1, Math.ceil(degrees / RAY_DEGREES));
        double step = Math.toRadians(degrees) / steps;
        double first = Math.atan2(direction.y(), direction.x()) - Math.toRadians(degrees) / 2;
        rays.add(cast(first));
        for (int i = 0; i < steps; i++) {
            addUpTo(first + i * step, first + (i + 1) * step, cast(first + (i + 1) * step), HALVINGS);
        }
    }

    /** From one edge to the other. */
    List<Ray> rays() {
        return rays;
    }

    /** The corners of a closed outline that reaches at most so far. */
    double[] outline(double metres) {
        return outline(ray -> metres);
    }

    double[] outline(ToDoubleFunction<Ray> metres) {
        DoubleStream.Builder corners = DoubleStream.builder();
        if (!isCircle) {
            corners.add(origin.x()).add(origin.y());
        }
        for (Ray ray : rays) {
            double length = Math.min(ray.length(), metres.applyAsDouble(ray));
            corners.add(origin.x() + ray.x() * length).add(origin.y() + ray.y() * length);
        }
        if (!isCircle) {
            corners.add(origin.x()).add(origin.y());
        }
        return corners.build().toArray();
    }

    private void addUpTo(double from, double to, Ray last, int halvings) {
        if (halvings > 0 && Math.abs(rays.get(rays.size() - 1).length() - last.length()) > JUMP) {
            double middle = (from + to) / 2;
            addUpTo(from, middle, cast(middle), halvings - 1);
            addUpTo(middle, to, last, halvings - 1);
        } else {
            rays.add(last);
        }
    }

    private Ray cast(double radians) {
        double x = Math.cos(radians);
        double y = Math.sin(radians);
        double clear = walls == null
                ? 1
                : walls.raycast(origin.x(), origin.y(), origin.x() + x * range, origin.y() + y * range);
        return new Ray(x, y, range * clear);
    }
}
