package dev.deadwood.app.preview;

import dev.deadwood.app.look.Camera;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.Ghost;
import dev.deadwood.tools.run.debug.Inspection;
import dev.deadwood.tools.run.debug.NodeName;
import dev.deadwood.tools.run.picture.Brush;
import dev.deadwood.tools.run.picture.CreatureArt;
import dev.deadwood.tools.run.picture.OverlayArt;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what the watched creature sees, looks for, aims at and walks along, and the ghosts of the run before. */
final class SensePainter {
    private static final Color RANGE = Color.web("#8fe3ff");
    private static final Color AIM = Color.web("#ff5d52");
    private static final Color GHOST = Color.web("#f0f6ff");

    /** How far sight is shown for a creature that makes no searches, and at most. */
    private static final double USUAL_SIGHT = 16;

    private static final double FARTHEST_SIGHT = 48;
    private static final int MOST_GHOSTS = 40;

    private final GraphicsContext graphics;
    private final Camera camera;
    private final WorldPainter painter;

    SensePainter(GraphicsContext graphics, Camera camera, WorldPainter painter) {
        this.graphics = graphics;
        this.camera = camera;
        this.painter = painter;
    }

    void paint(
            DebugFrame debugFrame, WorldFrame scene, Function<Body, Point> place, Set<PreviewModel.Overlay> overlays) {
        if (overlays.contains(PreviewModel.Overlay.GHOSTS)) {
            debugFrame.ghosts().stream()
                    .sorted(Comparator.comparing(ghost -> ghost.id() != debugFrame.watched()))
                    .limit(MOST_GHOSTS)
                    .forEach(ghost -> ghost(ghost, scene, ghost.id() == debugFrame.watched()));
        }
        Inspection inside = debugFrame.inspection();
        scene.body(debugFrame.watched()).map(place).ifPresent(at -> {
            // One that has senses is drawn with its cone instead.
            boolean hasCone =
                    debugFrame.watchedBody().map(body -> body.status().view()).isPresent();
            if (overlays.contains(PreviewModel.Overlay.SIGHT) && !hasCone) {
                inMetres(brush -> OverlayArt.sight(
                        brush,
                        scene.map(),
                        at,
                        Math.min(
                                FARTHEST_SIGHT,
                                inside.ranges().values().stream()
                                        .reduce(Math::max)
                                        .orElse(USUAL_SIGHT))));
            }
            if (overlays.contains(PreviewModel.Overlay.RANGES)) {
                inside.ranges().forEach((name, range) -> {
                    painter.circle(at, range, RANGE);
                    painter.label(rangeLabel(name, range), new Point(at.x(), at.y() - range), RANGE);
                });
            }
            if (overlays.contains(PreviewModel.Overlay.PATH)) {
                line(inside.route(), WorldPainter.MARK, 2.5);
            }
            if (overlays.contains(PreviewModel.Overlay.TARGETS)) {
                inside.aims()
                        .forEach((key, id) -> scene.body(id).map(place).ifPresent(other -> {
                            line(List.of(at, other), AIM, 1.5);
                            painter.circle(other, 0.7, AIM);
                            painter.label(key, new Point((at.x() + other.x()) / 2, (at.y() + other.y()) / 2), AIM);
                        }));
            }
        });
    }

    /** The title of a search's card, with its range unless the title says it. */
    private static String rangeLabel(NodeName search, double range) {
        String title = search.text(Texts::template);
        String metres = Values.text(range) + "\u00a0m";
        return title.contains(metres) ? title : title + " · " + metres;
    }

    private void ghost(Ghost ghost, WorldFrame scene, boolean watched) {
        line(ghost.path(), GHOST.deriveColor(0, 1, 1, watched ? 0.9 : 0.35), watched ? 2 : 1);
        if (Point.isSomewhere(ghost.at().x(), ghost.at().y())) {
            double width = scene.body(ghost.id()).map(Body::width).orElse(0.6);
            double height = scene.body(ghost.id()).map(CreatureArt::height).orElse(1.5);
            inMetres(brush -> CreatureArt.ghost(brush, ghost.at(), width, height));
        }
    }

    private void line(List<Point> points, Color colour, double thickness) {
        List<Point2D> screen = points.stream()
                .map(point -> camera.toScreen(point.x(), point.y()))
                .toList();
        graphics.setStroke(colour);
        graphics.setLineWidth(thickness);
        graphics.strokePolyline(
                screen.stream().mapToDouble(Point2D::getX).toArray(),
                screen.stream().mapToDouble(Point2D::getY).toArray(),
                screen.size());
    }

    private void inMetres(Consumer<Brush> drawing) {
        camera.apply(graphics);
        drawing.accept(new CanvasBrush(graphics));
        graphics.setTransform(1, 0, 0, 1, 0, 0);
    }
}
