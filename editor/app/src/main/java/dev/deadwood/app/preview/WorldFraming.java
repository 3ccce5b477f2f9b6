package dev.deadwood.app.preview;

import dev.deadwood.app.look.Camera;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Decides which part of the world the camera shows, until the designer steers it. */
final class WorldFraming {
    private static final double MOST_ZOOM_OF_WHOLE = 64;

    /** Room for the heads of those in the top row. */
    private static final double HEADROOM = 0.6;

    private final Camera camera;
    private Mode mode = Mode.FILLING;

    /** The middle of the view while the world fills it; null until it has been aimed at the creatures. */
    private @Nullable Point middle;

    /** The size of the map for which that was chosen. A new world arrives some frames after it is asked for. */
    private Rectangle2D aimedAt = Rectangle2D.EMPTY;

    private enum Mode {
        /** The map covers the pane, and what does not fit is cut off. */
        FILLING,
        WHOLE,
        STEERED
    }

    WorldFraming(Camera camera) {
        this.camera = camera;
    }

    /** All of a world is shown while it is edited or an area is drawn on it, unless the designer has chosen a part. */
    void switchEditing(boolean editing) {
        if (mode != Mode.STEERED) {
            reset(editing);
        }
    }

    /** Starts again, as for another world. */
    void reset(boolean whole) {
        mode = whole ? Mode.WHOLE : Mode.FILLING;
        middle = null;
    }

    void toggleWhole() {
        reset(mode != Mode.WHOLE);
    }

    void steer() {
        mode = Mode.STEERED;
    }

    /** Moves the camera for this frame. The {@code watched} creature is kept in view, and near the middle if it is {@code followed}. */
    void aim(WorldFrame scene, Optional<Point> watched, boolean followed) {
        TileMap map = scene.map();
        if (followed && watched.isPresent()) {
            mode = Mode.STEERED;
            follow(watched.get());
        } else if (mode == Mode.FILLING) {
            fill(scene, watched);
        } else if (mode == Mode.WHOLE) {
            camera.fit(new Rectangle2D(0, -HEADROOM, map.width(), map.height() + HEADROOM), 4, 0, MOST_ZOOM_OF_WHOLE);
        } else {
            stayOver(map);
        }
    }

    private void fill(WorldFrame scene, Optional<Point> watched) {
        Rectangle2D area =
                new Rectangle2D(0, 0, scene.map().width(), scene.map().height());
        Point wanted = middle == null || !area.equals(aimedAt) ? busiestPlace(scene) : middle;
        aimedAt = area;
        camera.cover(area, wanted.x(), wanted.y());
        if (watched.isPresent()
                && !camera.visible().contains(watched.get().x(), watched.get().y())) {
            wanted = watched.get();
            camera.cover(area, wanted.x(), wanted.y());
        }
        middle = wanted;
    }

    /** The median of the creatures' positions, which a stray one does not pull away from the others. */
    private static Point busiestPlace(WorldFrame scene) {
        if (scene.bodies().isEmpty()) {
            return new Point(scene.map().width() / 2.0, scene.map().height() / 2.0);
        }
        return new Point(median(scene.bodies(), Body::x), median(scene.bodies(), Body::y));
    }

    private static double median(List<Body> bodies, ToDoubleFunction<Body> coordinate) {
        double[] sorted = bodies.stream().mapToDouble(coordinate).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** The creature may stray a little, so that the ground is not redrawn on every frame. */
    private void follow(Point creature) {
        Rectangle2D seen = camera.visible();
        double slack = Math.min(seen.getWidth(), seen.getHeight()) / 5;
        double away = centre().distance(creature.x(), creature.y());
        if (away > slack) {
            Point2D next = new Point2D(creature.x(), creature.y()).interpolate(centre(), slack / away);
            camera.centreOn(next.getX(), next.getY());
        }
    }

    /** The middle of the view stays over the map, so that nobody gets lost beyond it. */
    private void stayOver(TileMap map) {
        double x = Math.max(0, Math.min(map.width(), centre().getX()));
        double y = Math.max(0, Math.min(map.height(), centre().getY()));
        if (centre().distance(x, y) > 0.01) {
            camera.centreOn(x, y);
        }
    }

    private Point2D centre() {
        Rectangle2D seen = camera.visible();
        return new Point2D(seen.getMinX() + seen.getWidth() / 2, seen.getMinY() + seen.getHeight() / 2);
    }
}
