package dev.deadwood.app.preview;

import dev.deadwood.app.look.Camera;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.SpawnZone;
import dev.deadwood.tools.model.edit.WorldEntry;
import dev.deadwood.tools.run.picture.CreatureArt;
import dev.deadwood.tools.run.picture.CrowdArt;
import dev.deadwood.tools.run.picture.DrawnTime;
import dev.deadwood.tools.run.picture.SceneArt;
import dev.deadwood.tools.run.picture.TerrainArt;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;

/** Draws the creatures and things of one frame, and the marks and labels over them. */
final class WorldPainter {
    static final Color MARK = Color.web("#ffe14d");
    private static final Color SPAWN = Color.web("#ff7ad9");

    /** From this many pixels a metre, things are named. */
    private static final double CLOSE = 56;

    final Captions captions;

    private final GraphicsContext graphics;
    private final Camera camera;

    WorldPainter(GraphicsContext graphics, Camera camera) {
        this.graphics = graphics;
        this.camera = camera;
        captions = new Captions(graphics);
        graphics.clearRect(
                0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight());
    }

    /** Draws what is in view, each body where {@code place} says, and returns whether as figures. */
    boolean scene(WorldFrame scene, Function<Body, Point> place, DrawnTime time, CrowdArt crowd, ProjectAssets assets) {
        Rectangle2D seen = camera.visible();
        List<Body> bodies = scene.bodies().stream()
                .filter(body -> seen.intersects(body.x() - 2, body.y() - 8, 4, 9))
                .toList();
        if (camera.zoom() >= TerrainArt.DETAILED && bodies.size() <= CrowdArt.MOST_FIGURES) {
            camera.apply(graphics);
            SceneArt.draw(new CanvasBrush(graphics), bodies, inView(scene.props()), scene.items(), time, place, assets);
            graphics.setTransform(1, 0, 0, 1, 0, 0);
            return true;
        }
        crowd.clear();
        for (Body body : bodies) {
            Point at = place.apply(body);
            crowd.draw(
                    body,
                    (at.x() - seen.getMinX()) * camera.zoom(),
                    (at.y() - seen.getMinY()) * camera.zoom(),
                    camera.zoom(),
                    assets);
        }
        graphics.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        crowd.width,
                        crowd.height,
                        PixelFormat.getIntArgbPreInstance(),
                        crowd.pixels,
                        0,
                        crowd.width);
        return false;
    }

    /** Rings a creature and names it, with what it is {@code doing} above. */
    void mark(Body body, Point at, List<String> doing) {
        double radius = (body.width() / 2 + 0.35) * camera.zoom();
        Point2D feet = camera.toScreen(at.x(), at.y());
        graphics.setStroke(MARK);
        graphics.setLineWidth(2);
        graphics.strokeArc(
                feet.getX() - radius, feet.getY() - radius * 0.6, radius * 2, radius * 1.2, 135, 270, ArcType.OPEN);
        captions.quiet(
                Stream.concat(Stream.of(body.name()), body.animation().stream()).collect(Collectors.joining(" · ")),
                feet.add(0, radius * 0.6 + 13));
        if (!doing.isEmpty()) {
            captions.label(
                    String.join(", ", doing) + "…",
                    camera.toScreen(at.x(), at.y() - CreatureArt.height(body) - 0.4)
                            .add(0, -10),
                    Color.WHITE,
                    Color.BLACK);
        }
    }

    void sounds(WorldFrame scene) {
        if (camera.zoom() < TerrainArt.DETAILED) {
            return;
        }
        captions.ofProps(
                inView(scene.props()),
                camera.zoom() >= CLOSE,
                prop -> camera.toScreen(prop.at().x(), prop.at().y()),
                camera.zoom());
    }

    /** A patrol's points, numbered and joined. */
    void route(PlacementEdits.Route route, int chosen) {
        List<Point2D> points = line(route.points(), MARK);
        for (int i = 0; i < points.size(); i++) {
            captions.label(
                    route.isList() ? String.valueOf(i + 1) : route.name(),
                    points.get(i),
                    i == chosen ? Color.WHITE : MARK,
                    Color.BLACK);
        }
    }

    /** Where a rule spawns, and the ground around each player that it keeps clear of. */
    void spawnZone(SpawnZone zone, List<Body> bodies) {
        zone.areas().forEach(area -> area(area, zone.rule()));
        zone.points().forEach(point -> {
            circle(point, Math.max(0.4, zone.spread()), SPAWN);
            captions.label(zone.rule(), camera.toScreen(point.x(), point.y()), SPAWN, Color.BLACK);
        });
        bodies.stream()
                .filter(body -> body.alive() && body.creature().tags().contains(CreatureConfig.PLAYER))
                .limit(16)
                .forEach(body -> zone.playerDistances()
                        .forEach(distance -> circle(new Point(body.x(), body.y()), distance, Color.WHITE)));
    }

    /** Marks a point of interest, a picked item, a route or an area. */
    void worldEntry(WorldEntry worldEntry, boolean picked) {
        List<Point> route = worldEntry.points();
        if (!route.isEmpty() && !picked) {
            List<Point2D> points = line(route, Color.WHITE);
            captions.quiet(worldEntry.name(), points.get(0).midpoint(points.get(Math.min(1, points.size() - 1))));
        }
        worldEntry.area().ifPresent(area -> area(area, (picked ? "● " : "") + worldEntry.name()));
        worldEntry
                .place()
                .filter(place -> worldEntry.list().equals("places")
                        || (picked && worldEntry.list().equals("items")))
                .ifPresent(place -> {
                    circle(place, 0.4, picked ? MARK : Color.WHITE);
                    label(
                            worldEntry.name(),
                            new Point(place.x(), place.y() + 0.4 + 10 / camera.zoom()),
                            picked ? MARK : Color.WHITE);
                });
    }

    void label(String text, Point at, Color colour) {
        captions.label(text, camera.toScreen(at.x(), at.y()), colour, Color.BLACK);
    }

    void area(Area area, String name) {
        Point2D corner = camera.toScreen(area.left(), area.top());
        Point2D size = camera.toScreen(area.right(), area.bottom()).subtract(corner);
        graphics.setFill(SPAWN.deriveColor(0, 1, 1, 0.2));
        graphics.fillRect(corner.getX(), corner.getY(), size.getX(), size.getY());
        dashed(SPAWN, () -> graphics.strokeRect(corner.getX(), corner.getY(), size.getX(), size.getY()));
        if (!name.isEmpty()) {
            captions.label(name, corner.add(size.getX() / 2, 12), SPAWN, Color.BLACK);
        }
    }

    void circle(Point centre, double metres, Color colour) {
        Point2D at = camera.toScreen(centre.x(), centre.y());
        double radius = metres * camera.zoom();
        /* Dashing a vast outline takes very long, and none of it would show. */
        if (radius < 20_000) {
            dashed(colour, () -> graphics.strokeOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
        }
    }

    /** Joins points with dashes, and returns where they are on the screen. */
    private List<Point2D> line(List<Point> route, Color colour) {
        List<Point2D> points = route.stream()
                .map(point -> camera.toScreen(point.x(), point.y()))
                .toList();
        dashed(
                colour,
                () -> graphics.strokePolyline(
                        points.stream().mapToDouble(Point2D::getX).toArray(),
                        points.stream().mapToDouble(Point2D::getY).toArray(),
                        points.size()));
        return points;
    }

    private void dashed(Color colour, Runnable drawing) {
        graphics.setStroke(colour);
        graphics.setLineWidth(1.5);
        graphics.setLineDashes(5, 6);
        drawing.run();
        graphics.setLineDashes();
    }

    private List<Prop> inView(List<Prop> props) {
        Rectangle2D seen = camera.visible();
        return props.stream()
                .filter(prop -> seen.intersects(prop.at().x() - 2, prop.at().y() - 2, 4, 4))
                .toList();
    }
}
