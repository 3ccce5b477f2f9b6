package dev.deadwood.world.sim;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TilePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a body's motion that outlasts a tick, apart from whether it sneaks. See {@link MotionTable}. */
record Motion(
        double altitude,
        double fallSpeed,
        double slideX,
        double slideY,
        double walked,
        Point obstacle,
        List<String> animation,
        Point steering,
        Space.Route route,
        @Nullable TilePath path,
        int checkedFrom,
        int checkedTo) {
    /** That of a body on the ground that does nothing but walk the usual way. */
    static Motion walking(double walked, @Nullable TilePath path, int checkedFrom, int checkedTo) {
        return new Motion(
                0,
                0,
                0,
                0,
                walked,
                Point.NOWHERE,
                List.of(),
                Point.NOWHERE,
                Space.Route.USUAL,
                path,
                checkedFrom,
                checkedTo);
    }
}
