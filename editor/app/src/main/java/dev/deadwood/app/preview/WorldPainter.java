package dev.deadwood.app.preview;

import dev.deadwood.app.diagram.Pen;
import dev.deadwood.app.look.Camera;
import dev.deadwood.tools.edit.Arranging;
import dev.deadwood.tools.picture.Brush;
import dev.deadwood.tools.picture.CreatureArt;
import dev.deadwood.tools.picture.TerrainArt;
import dev.deadwood.world.sim.Body;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws the creatures of one frame, and the marks and labels over them. */
final class WorldPainter {
    private static final Color MARK = Color.web("#ffe14d");
    private static final Color LABEL = Color.web("#14181ed8");

    private final GraphicsContext graphics;
    private final Camera camera;

    WorldPainter(GraphicsContext graphics, Camera camera) {
        this.graphics = graphics;
        this.camera = camera;
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(
                0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight());
    }

    /** Draws bodies from the back to the front, each where {@code place} says, and marks the one that is {@code chosen}. */
    void creatures(List<Body> bodies, Function<Body, Point2D> place, double tick, int chosen, List<String> doing) {
        Brush brush = new CanvasBrush(graphics);
        Rectangle2D seen = camera.visible();
        camera.apply(graphics);
        bodies.stream()
                .filter(body -> seen.intersects(body.x() - 2, body.y() - 8, 4, 9))
                .sorted(Comparator.comparingDouble(Body::y))
                .forEach(body -> {
                    Point2D at = place.apply(body);
                    if (body.id() == chosen) {
                        double radius = body.creature().width() / 2 + 0.35;
                        graphics.setStroke(MARK);
                        graphics.setLineWidth(2.5 / camera.zoom());
                        graphics.strokeOval(at.getX() - radius, at.getY() - radius * 0.6, radius * 2, radius * 1.2);
                    }
                    if (camera.zoom() >= TerrainArt.DETAILED) {
                        new CreatureArt(brush, body, tick).draw(at.getX(), at.getY());
                    } else {
                        graphics.setFill(Color.web(body.creature().look().clothes()));
                        graphics.fillRect(at.getX() - 0.4, at.getY() - 0.8, 0.8, 0.8);
                    }
                });
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        bodies.stream().filter(body -> body.id() == chosen).findFirst().ifPresent(body -> {
            Point2D at = place.apply(body);
            label(
                    Stream.concat(Stream.of(body.name()), body.animation().stream())
                            .collect(Collectors.joining(" · ")),
                    camera.toScreen(at.getX(), at.getY() + 0.5).add(0, 12),
                    LABEL,
                    Color.WHITE);
            if (!doing.isEmpty()) {
                label(
                        String.join(", ", doing) + "…",
                        camera.toScreen(at.getX(), at.getY() - CreatureArt.height(body) - 0.4)
                                .add(0, -10),
                        Color.WHITE,
                        Color.BLACK);
            }
        });
    }

    /** A patrol's points, numbered and joined. */
    void route(Arranging.Route route, int chosen) {
        List<Point2D> points = route.points().stream()
                .map(point -> camera.toScreen(point.x(), point.y()))
                .toList();
        graphics.setStroke(MARK);
        graphics.setLineWidth(1.5);
        graphics.setLineDashes(5, 6);
        for (int i = 1; i < points.size(); i++) {
            graphics.strokeLine(
                    points.get(i - 1).getX(),
                    points.get(i - 1).getY(),
                    points.get(i).getX(),
                    points.get(i).getY());
        }
        graphics.setLineDashes();
        for (int i = 0; i < points.size(); i++) {
            label(
                    route.isList() ? String.valueOf(i + 1) : route.name(),
                    points.get(i),
                    i == chosen ? Color.WHITE : MARK,
                    Color.BLACK);
        }
    }

    private void label(String text, Point2D centre, Color back, Color front) {
        double width = Pen.SMALL.width(text) + 12;
        double left =
                Math.rint(Math.max(0, Math.min(graphics.getCanvas().getWidth() - width, centre.getX() - width / 2)));
        if (centre.getX() < 0 || centre.getX() > graphics.getCanvas().getWidth()) {
            return;
        }
        graphics.setFill(back);
        graphics.fillRoundRect(left, Math.rint(centre.getY()) - 9, width, 18, 18, 18);
        graphics.setFill(front);
        graphics.setFont(Pen.SMALL.font());
        graphics.fillText(text, left + 6, Math.rint(centre.getY()) + 4);
    }
}
