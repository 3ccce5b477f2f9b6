package dev.deadwood.tools.run.picture;

import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.world.sim.Body;
import java.util.Comparator;
import java.util.List;

/** Draws a creature's squad, and the places that creatures have claimed. */
public final class SquadArt {
    private static final int SQUAD = 0xff5ee6c8;
    private static final int CROWN = 0xffffd24a;
    private static final int MOST_LINKS = 24;
    private static final int MOST_PLACES = 100;

    private final Brush brush;
    private final SceneView view;

    public SquadArt(Brush brush, SceneView view) {
        this.brush = brush;
        this.view = view;
    }

    /** Joins a creature to its leader and its nearest mates. */
    public void links(Body body) {
        if (body.status().squad().isEmpty()) {
            return;
        }
        Point from = view.placeOf(body);
        List<Body> members = view.frame().bodies().stream()
                .filter(other -> other.status().squad().equals(body.status().squad()))
                .sorted(Comparator.comparing((Body other) -> !other.status().leads())
                        .thenComparingDouble(other -> Point.length(other.x() - body.x(), other.y() - body.y())))
                .limit(MOST_LINKS)
                .toList();
        for (Body member : members) {
            Point at = view.placeOf(member);
            if (member.id() != body.id()) {
                double radius = member.width() / 2 + 0.25;
                link(from, at);
                brush.ring(at.x(), at.y(), radius, radius * 0.55, view.pixels(1.6), SQUAD);
            }
        }
    }

    /** Crowns the leader of a creature's squad. */
    public void leader(Body body) {
        if (body.status().squad().isEmpty()) {
            return;
        }
        view.frame().bodies().stream()
                .filter(other -> other.status().leads()
                        && other.status().squad().equals(body.status().squad()))
                .findFirst()
                .ifPresent(leader -> crown(leader, view.placeOf(leader)));
    }

    /** Frames each claimed square metre, with a line to its holder. */
    public void claimedPlaces() {
        int drawn = 0;
        for (Body body : view.frame().bodies()) {
            for (Point place : body.status().places()) {
                if (drawn < MOST_PLACES && view.shows(place, 1)) {
                    drawn++;
                    Point holder = view.placeOf(body);
                    brush.line(holder.x(), holder.y(), place.x(), place.y(), view.pixels(1), Colours.faded(CROWN, 0.5));
                    corners(place, view.pixels(4), Colours.faded(SceneView.EDGE, 0.5));
                    corners(place, view.pixels(2), CROWN);
                }
            }
        }
    }

    private void link(Point from, Point to) {
        brush.line(from.x(), from.y(), to.x(), to.y(), view.pixels(3), Colours.faded(SceneView.EDGE, 0.2));
        brush.line(from.x(), from.y(), to.x(), to.y(), view.pixels(1.2), Colours.faded(SQUAD, 0.8));
    }

    /** It sits on the head, below the health bar and the badges. */
    private void crown(Body leader, Point at) {
        double size = view.size(0.26, 6, 14);
        double[] outline = {-0.8, 0.5, -1, -0.6, -0.45, -0.1, 0, -0.8, 0.45, -0.1, 1, -0.6, 0.8, 0.5, -0.8, 0.5};
        brush.at(at.x(), at.y() - CreatureArt.height(leader), size, size, () -> {
            brush.polyline(0.35, SceneView.EDGE, outline);
            brush.polygon(CROWN, outline);
        });
    }

    private void corners(Point middle, double thickness, int colour) {
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? -0.46 : 0.46;
            double y = corner < 2 ? -0.46 : 0.46;
            brush.polyline(
                    thickness,
                    colour,
                    middle.x() + x * 0.45,
                    middle.y() + y,
                    middle.x() + x,
                    middle.y() + y,
                    middle.x() + x,
                    middle.y() + y * 0.45);
        }
    }
}
