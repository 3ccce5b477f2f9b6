package dev.deadwood.tools.run.picture;

import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import java.util.function.Function;

/**
 * A frame as one picture shows it.
 *
 * @param place where each body is at the picture's time
 * @param area the part of the world that is in the picture
 */
public record SceneView(WorldFrame frame, DrawnTime time, Function<Body, Point> place, Area area, double pixelsAMetre) {
    /** The dark edge that sets a bright mark off from light ground. */
    static final int EDGE = 0xff14181e;

    public Point placeOf(Body body) {
        return place.apply(body);
    }

    /** Whether anything within so many metres of a place can be in the picture. */
    public boolean shows(double x, double y, double margin) {
        return x + margin >= area.left()
                && x - margin <= area.right()
                && y + margin >= area.top()
                && y - margin <= area.bottom();
    }

    public boolean shows(Point at, double margin) {
        return shows(at.x(), at.y(), margin);
    }

    /** So many pixels, in metres. */
    double pixels(double count) {
        return count / pixelsAMetre;
    }

    /** A size in metres, kept within a range of pixels so that a mark can be read at any zoom. */
    double size(double metres, double leastPixels, double mostPixels) {
        return Math.max(pixels(leastPixels), Math.min(pixels(mostPixels), metres));
    }
}
