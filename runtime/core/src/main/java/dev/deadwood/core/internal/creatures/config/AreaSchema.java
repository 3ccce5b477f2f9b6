package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.Optional;

/** How an {@link Area} is written in a file. */
public final class AreaSchema {
    private static final Field FROM = Field.optional("from", Shape.fixed(Type.POINT), "One corner.");
    private static final Field TO = Field.optional("to", Shape.fixed(Type.POINT), "The opposite corner.");

    public static final Shape.Group SHAPE = Shape.group(FROM, TO);

    private AreaSchema() {}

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
                ? Optional.of(Area.between(a, b))
                : Optional.empty();
    }

    static Optional<Area> of(Row row) {
        return row.point(FROM).flatMap(from -> row.point(TO).map(to -> Area.between(from, to)));
    }
}
