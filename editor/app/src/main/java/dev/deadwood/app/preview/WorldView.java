package dev.deadwood.app.preview;

import dev.deadwood.app.look.Camera;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.edit.Arranging;
import dev.deadwood.tools.edit.SpawnZone;
import dev.deadwood.tools.picture.CreatureArt;
import dev.deadwood.tools.picture.LightArt;
import dev.deadwood.tools.picture.TerrainArt;
import dev.deadwood.tools.preview.Moment;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.Tableau;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The picture of the world. The ground is a layer of its own, redrawn only when the camera moves. */
public final class WorldView extends Region {
    private static final double REACH_IN_PIXELS = 11;

    final Arranger arranger;

    private final ProjectModel model;
    private final PreviewModel preview;
    private final Canvas ground = new Canvas();
    private final Canvas actors = new Canvas();
    private final Canvas shade = new Canvas();
    private final Canvas marks = new Canvas();
    private final Camera camera = new Camera(0.1, 120);
    private List<Object> groundShows = List.of();
    private List<Object> actorsShow = List.of();
    private List<Object> shadeShows = List.of();
    private @Nullable Area drawn;
    private @Nullable Project plannedFor;
    private Optional<Tableau> planned = Optional.empty();
    private Point2D pointer = Point2D.ZERO;
    private boolean steered;
    private boolean holding;
    private boolean moved;
    private int presses;

    WorldView(ProjectModel model) {
        this.model = model;
        this.preview = model.preview;
        arranger = new Arranger(model);
        getChildren().addAll(ground, actors, shade, marks);
        setId("world");
        setMinSize(0, 0);
        setFocusTraversable(true);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnScroll(event -> {
            steered = true;
            camera.zoomAt(event.getX(), event.getY(), Math.pow(1.0035, event.getDeltaY()));
        });
        setOnKeyPressed(event -> {
            if (isArranging() && (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE)) {
                arranger.delete();
            }
            if (event.getCode() == KeyCode.ESCAPE) {
                arranger.tool.set(Arranger.Tool.NONE);
                preview.areaTaker.set(Optional.empty());
            }
        });
        preview.areaTaker.subscribe((old, now) -> requestFocus());
        preview.world.subscribe((old, now) -> {
            plannedFor = null;
            fit();
        });
    }

    public Camera camera() {
        return camera;
    }

    /** Shows the whole map, and goes on doing so as the view is resized. */
    void fit() {
        steered = false;
    }

    /** Draws whichever layers have changed. Called on each frame. */
    void pulse() {
        Moment moment = preview.moment.get();
        Tableau shown = isArranging() || moment.scene() == null ? planned().orElse(null) : moment.scene();
        TileMap map = shown == null ? null : shown.map();
        if (map != null && !steered) {
            camera.fit(new Rectangle2D(0, -0.6, map.width(), map.height() + 0.6), 4, 0, 64);
        }
        if (map != null && steered) {
            keepInView(map);
        }
        List<Object> view = Arrays.asList(camera.visible(), map);
        if (!view.equals(groundShows)) {
            groundShows = view;
            drawGround(map);
        }
        List<Object> light = List.of(view, shown == null ? 0 : Math.rint(shown.daylight() * 50));
        if (!light.equals(shadeShows)) {
            shadeShows = light;
            drawShade(shown);
        }
        List<Object> scene = Arrays.asList(
                view,
                System.identityHashCode(shown),
                System.identityHashCode(moment),
                preview.progress(),
                preview.placement.get(),
                presses,
                model.active.get(),
                model.project.get(),
                drawn);
        if (!scene.equals(actorsShow)) {
            actorsShow = scene;
            drawActors(moment, shown);
        }
    }

    /** The creature whose figure is nearest to a point, if one is within reach. */
    static Optional<Body> bodyAt(List<Body> bodies, Point2D at, double reach) {
        ToDoubleFunction<Body> distance = body ->
                at.distance(body.x(), Math.max(body.y() - CreatureArt.height(body), Math.min(body.y(), at.getY())));
        return bodies.stream()
                .filter(body -> distance.applyAsDouble(body) < body.width() / 2 + reach)
                .min(Comparator.comparingDouble(distance));
    }

    @Override
    protected void layoutChildren() {
        for (Canvas layer : List.of(ground, actors, shade, marks)) {
            layer.setWidth(getWidth());
            layer.setHeight(getHeight());
        }
        camera.resize(getWidth(), getHeight());
    }

    /** The middle of the view stays over the map, so that nobody gets lost in the forest. */
    private void keepInView(TileMap map) {
        Point2D middle = camera.toDrawing(getWidth() / 2, getHeight() / 2);
        Point2D held = new Point2D(
                Math.max(0, Math.min(map.width(), middle.getX())), Math.max(0, Math.min(map.height(), middle.getY())));
        if (held.distance(middle) > 0.01) {
            camera.centreOn(held.getX(), held.getY());
        }
    }

    private boolean isArranging() {
        return preview.arranging.get()
                && model.project.get().file(preview.world.get()).isPresent();
    }

    private Optional<Tableau> planned() {
        if (plannedFor != arranger.shown()) {
            Project project = arranger.shown();
            plannedFor = project;
            planned = project.file(preview.world.get())
                    .map(file -> Tableau.atStart(Arranging.plan(project, file.path()), project.library()));
        }
        return planned;
    }

    private void drawShade(@Nullable Tableau shown) {
        GraphicsContext graphics = shade.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, getWidth(), getHeight());
        Rectangle2D seen = camera.visible();
        if (shown != null && camera.zoom() >= 1) {
            camera.apply(graphics);
            LightArt.draw(
                    new CanvasBrush(graphics),
                    shown.map(),
                    shown.daylight(),
                    (int) seen.getMinX() - 2,
                    (int) seen.getMinY() - 2,
                    (int) seen.getMaxX() + 2,
                    (int) seen.getMaxY() + 2);
        }
    }

    private void drawGround(@Nullable TileMap map) {
        GraphicsContext graphics = ground.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, getWidth(), getHeight());
        if (map != null) {
            Rectangle2D seen = camera.visible();
            camera.apply(graphics);
            new TerrainArt(new CanvasBrush(graphics), map, camera.zoom())
                    .draw(
                            (int) seen.getMinX() - 1,
                            (int) seen.getMinY() - 1,
                            (int) seen.getMaxX() + 2,
                            (int) seen.getMaxY() + 2);
        }
    }

    private void drawActors(Moment moment, @Nullable Tableau shown) {
        WorldPainter painter = new WorldPainter(actors.getGraphicsContext2D(), camera);
        WorldPainter over = new WorldPainter(marks.getGraphicsContext2D(), camera);
        if (shown == null) {
            return;
        }
        double progress = isArranging() ? 1 : preview.progress();
        Function<Body, Point> place = body -> {
            Body before = moment.earlier().getOrDefault(body.id(), body);
            return new Point(
                    before.x() + (body.x() - before.x()) * progress, before.y() + (body.y() - before.y()) * progress);
        };
        painter.scene(shown, place, shown.ticks() - 1 + progress);
        model.activeFile()
                .filter(file -> file.kind().equals(FileKind.SPAWN))
                .ifPresent(rule -> over.spawnZone(
                        SpawnZone.of(
                                rule,
                                model.project
                                        .get()
                                        .file(preview.world.get())
                                        .map(ProjectFile::json)
                                        .orElse(Json.Obj.EMPTY),
                                shown.map()),
                        shown.bodies()));
        shown.body(isArranging() ? preview.placement.get() : moment.watched())
                .ifPresent(body -> over.mark(body, place.apply(body), isArranging() ? List.of() : moment.standIns()));
        if (isArranging()) {
            arranger.routes().forEach(route -> over.route(route, arranger.chosenPoint(route)));
        }
        if (drawn != null) {
            over.area(drawn, "");
        }
        over.sounds(shown);
    }

    private void press(MouseEvent event) {
        requestFocus();
        presses++;
        pointer = new Point2D(event.getX(), event.getY());
        moved = false;
        holding = preview.areaTaker.get().isEmpty()
                && isArranging()
                && event.getButton() == MouseButton.PRIMARY
                && arranger.grab(place(event), REACH_IN_PIXELS / camera.zoom());
    }

    private void drag(MouseEvent event) {
        moved |= pointer.distance(event.getX(), event.getY()) > 4;
        if (moved && preview.areaTaker.get().isPresent() && event.getButton() == MouseButton.PRIMARY) {
            Point2D from = camera.toDrawing(pointer.getX(), pointer.getY());
            drawn = Area.between(
                    new Point(from.getX(), from.getY()),
                    new Point(place(event).getX(), place(event).getY()));
        } else if (moved && holding) {
            arranger.drag(place(event));
        } else if (moved) {
            steered = true;
            camera.pan(event.getX() - pointer.getX(), event.getY() - pointer.getY());
            pointer = new Point2D(event.getX(), event.getY());
        }
    }

    private void release(MouseEvent event) {
        boolean clicked = !moved && event.getButton() == MouseButton.PRIMARY;
        Area area = drawn;
        drawn = null;
        if (area != null) {
            preview.areaTaker.get().ifPresent(taker -> taker.accept(area));
            preview.areaTaker.set(Optional.empty());
        } else if (holding) {
            arranger.drop();
        } else if (clicked && isArranging()) {
            arranger.click(place(event));
        } else if (clicked) {
            bodyAt(preview.moment.get().bodies(), place(event), REACH_IN_PIXELS / camera.zoom())
                    .ifPresent(preview::inspect);
        }
    }

    private Point2D place(MouseEvent event) {
        return camera.toDrawing(event.getX(), event.getY());
    }
}
