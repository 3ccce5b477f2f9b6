package dev.deadwood.core.spawn;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
import java.util.Optional;

/** A rectangle of ground, in metres. */
public record Area(double left, double top, double right, double bottom) {
    public static final Shape.Group SHAPE = Shape.group(
            Field.optional("from", Shape.fixed(Type.POINT), "One corner."),
            Field.optional("to", Shape.fixed(Type.POINT), "The opposite corner."));

    /** The area at the cursor, if one is given. Half of one is reported. */
    public static Optional<Area> read(Cursor at) {
        if (at.at("from").isPresent() != at.at("to").isPresent()) {
            at.at(at.at("from").isPresent() ? "to" : "from")
                    .error(say("An area needs two corners."), say("Give both `from` and `to`."));
        }
        return of(at.object());
    }

    public static Optional<Area> of(Json.Obj json) {
        return Values.read(json.get("from"), Type.POINT).orElse(null) instanceof Point a
                        && Values.read(json.get("to"), Type.POINT).orElse(null) instanceof Point b
                        && Point.isSomewhere(a.x(), b.x())
                ? Optional.of(between(a, b))
                : Optional.empty();
    }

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
