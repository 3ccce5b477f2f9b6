package dev.deadwood.tools.model.document;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Points as files hold them. */
public final class Positions {
    /** A place further out than this is taken as none, since nothing could be laid out or found there. */
    private static final double FARTHEST = 1e7;

    private Positions() {}

    public static Optional<Point> read(@Nullable Json json) {
        return json instanceof Json.Arr
                ? Values.read(json, Type.POINT)
                        .map(Point.class::cast)
                        .filter(point -> Point.length(point.x(), point.y()) < FARTHEST)
                : Optional.empty();
    }

    public static Json write(Point point) {
        return Json.of(Values.coordinates(point).stream().map(Json::of).toList());
    }

    /** A place on the canvas, in whole units so that files stay tidy. */
    public static Json whole(double x, double y) {
        return write(new Point(Math.rint(x), Math.rint(y)));
    }
}
