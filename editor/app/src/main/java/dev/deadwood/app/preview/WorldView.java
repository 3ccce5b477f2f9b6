package dev.deadwood.app.preview;

import dev.deadwood.app.look.Camera;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.WorldTool;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.SpawnZone;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.QueryResult;
import dev.deadwood.tools.run.picture.CreatureArt;
import dev.deadwood.tools.run.picture.DrawnTime;
import dev.deadwood.tools.run.picture.SceneView;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The picture of the world: its camera, and whom the mouse and the keys are handed to. */
public final class WorldView extends Region {
    private static final double REACH_IN_PIXELS = 11;

    /** Following a creature zooms in to at least this many pixels a metre. */
    private static final double FOLLOWING_ZOOM = 22;

    final EditInteraction editInteraction;
    private final PlayInteraction playInteraction;
    private final ProjectModel model;
    private final PreviewModel preview;
    private final Camera camera = new Camera(0.1, 120);
    private final WorldLayers layers = new WorldLayers(camera);
    private final WorldFraming framing = new WorldFraming(camera);
    private final ContextMenu menu = new ContextMenu();
    private List<Object> shows = List.of();
    private @Nullable SourceProject plannedFor;
    private Optional<WorldFrame> planned = Optional.empty();
    private @Nullable Area drawn;
    private Point2D pointer = Point2D.ZERO;

    private @Nullable Point2D hover;
    private boolean holding;
    private boolean moved;
    private int presses;

    WorldView(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.preview = model.preview;
        editInteraction = new EditInteraction(model);
        playInteraction = new PlayInteraction(model, dialogs);
        getChildren().addAll(layers.all());
        setId("world");
        setMinSize(0, 0);
        setFocusTraversable(true);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnMouseMoved(event -> hover = new Point2D(event.getX(), event.getY()));
        setOnMouseExited(event -> hover = null);
        setOnScroll(event -> zoomAt(event.getX(), event.getY(), Math.pow(1.0035, event.getDeltaY())));
        setOnKeyPressed(event -> key(event, true));
        setOnKeyReleased(event -> key(event, false));
        focusedProperty().subscribe((old, now) -> playInteraction.letGoOfKeys());
        preview.areaTaker.subscribe((old, now) -> {
            requestFocus();
            if (now.isPresent()) {
                framing.switchEditing(true);
            }
        });
        preview.overlays.subscribe((old, now) -> {
            if (now.contains(PreviewModel.Overlay.FOLLOW) && !old.contains(PreviewModel.Overlay.FOLLOW)) {
                camera.zoomAt(0, 0, Math.max(1, FOLLOWING_ZOOM / camera.zoom()));
            }
        });
        Stream.of(preview.world, preview.scenario)
                .forEach(path -> path.subscribe((old, now) -> {
                    plannedFor = null;

                    framing.reset(isArranging());
                    stopFollowing();
                }));
        preview.editingWorld.subscribe(framing::switchEditing);
    }

    public Camera camera() {
        return camera;
    }

    public void zoomAt(double x, double y, double factor) {
        framing.steer();
        camera.zoomAt(x, y, factor);
    }

    /** Shows the whole map or, if it already does, fills the view with it. It goes on doing so as the view is resized. */
    public void fit() {
        framing.toggleWhole();
        stopFollowing();
    }

    /** Draws whichever layers have changed. Called on each frame. */
    void pulse() {
        DebugFrame debugFrame = preview.debugFrame.get();
        WorldFrame scene =
                isArranging() || debugFrame.scene() == null ? planned().orElse(null) : debugFrame.scene();
        double progress = isArranging() ? 1 : preview.progress();
        Function<Body, Point> place = body -> {
            Body before =
                    debugFrame.earlier().isEmpty() ? body : debugFrame.earlier().getOrDefault(body.id(), body);
            return new Point(
                    before.x() + (body.x() - before.x()) * progress, before.y() + (body.y() - before.y()) * progress);
        };
        if (scene != null) {

            framing.aim(
                    scene,
                    debugFrame.watchedBody().filter(body -> !isArranging()).map(place),
                    preview.overlays.get().contains(PreviewModel.Overlay.FOLLOW));
        }
        ProjectAssets assets = model.assets.current.get();
        String shownFile = preview.scenario.get().isEmpty() ? preview.world.get() : preview.scenario.get();
        layers.drawBackdrop(
                scene,
                model.project.get().file(shownFile).flatMap(assets::sceneryOf),
                isArranging(),
                preview.overlays.get().contains(PreviewModel.Overlay.LIGHT));
        Optional<QueryResult> query = model.debug.shownQuery();
        List<Object> now = Arrays.asList(
                System.identityHashCode(query.orElse(null)),
                query.isPresent() ? hover : null,
                preview.isRunning(),
                camera.visible(),
                System.identityHashCode(scene),
                System.identityHashCode(debugFrame),
                progress,
                preview.picked.get(),
                presses,
                System.identityHashCode(assets),
                model.active.get(),
                model.project.get(),
                drawn,
                preview.overlays.get());
        if (!now.equals(shows)) {
            shows = now;
            WorldPainter painter = new WorldPainter(layers.actors.getGraphicsContext2D(), camera);
            WorldPainter over = new WorldPainter(layers.marks.getGraphicsContext2D(), camera);
            if (scene != null) {
                DrawnTime time = new DrawnTime(scene.ticks() - 1 + progress, scene.tickRate());
                Rectangle2D seen = camera.visible();
                Area area = new Area(seen.getMinX(), seen.getMinY(), seen.getMaxX(), seen.getMaxY());
                layers.shadeActors(painter.scene(scene, place, time, layers.crowd(), assets));
                annotate(over, debugFrame, new SceneView(scene, time, place, area, camera.zoom()));
            }
        }
    }

    /** The creature whose figure is nearest to a point, if one is within reach. The living come before the dead. */
    static Optional<Body> bodyAt(List<Body> bodies, Point at, double reach) {
        ToDoubleFunction<Body> distance = body -> Point.length(
                at.x() - body.x(), at.y() - Math.max(body.y() - CreatureArt.height(body), Math.min(body.y(), at.y())));
        return bodies.stream()
                .filter(body -> distance.applyAsDouble(body) < body.width() / 2 + reach)
                .min(Comparator.comparing((Body body) -> !body.alive()).thenComparingDouble(distance));
    }

    @Override
    protected void layoutChildren() {
        for (Canvas layer : layers.all()) {
            layer.setWidth(getWidth());
            layer.setHeight(getHeight());
        }
        camera.resize(getWidth(), getHeight());
    }

    private void annotate(WorldPainter over, DebugFrame debugFrame, SceneView view) {
        WorldFrame scene = view.frame();
        Function<Body, Point> place = view.place();
        model.activeFile()
                .filter(file -> file.kind().equals(FileFormat.SPAWN))
                .ifPresent(rule -> over.spawnZone(
                        SpawnZone.of(
                                rule,
                                model.project
                                        .get()
                                        .file(preview.world.get())
                                        .map(SourceFile::json)
                                        .orElse(Json.Obj.EMPTY),
                                scene.map()),
                        scene.bodies()));
        if (isArranging()) {
            editInteraction
                    .worldEntries()
                    .forEach(worldEntry ->
                            over.worldEntry(worldEntry, preview.picked.get().equals(Optional.of(worldEntry.at()))));
            scene.body(preview.placement()).ifPresent(body -> over.mark(body, place.apply(body), List.of()));
            editInteraction.routes().forEach(route -> over.route(route, editInteraction.chosenPoint(route)));
        } else {
            annotateRun(over, debugFrame, view);
        }
        if (drawn != null) {
            over.area(drawn, "");
        }
    }

    private void annotateRun(WorldPainter over, DebugFrame debugFrame, SceneView view) {
        GraphicsContext graphics = layers.marks.getGraphicsContext2D();
        MarkPainter marks = new MarkPainter(graphics, camera, over.captions, view, debugFrame, preview.overlays.get());
        Optional<QueryPainter> query =
                model.debug.shownQuery().map(result -> new QueryPainter(graphics, camera, over.captions, result));
        // Each query that a creature happens to run would otherwise flash over the whole picture.
        boolean isStudied = !preview.isRunning() || model.debug.selectedQuery().isPresent();
        marks.ground();
        new SensePainter(graphics, camera, over).paint(debugFrame, view.frame(), view.place(), preview.overlays.get());
        if (isStudied) {
            query.ifPresent(painter -> painter.inFull(() -> marks.figures(model.assets.current.get())));
        } else {
            query.ifPresent(QueryPainter::sketch);
        }
        marks.air();
        debugFrame.watchedBody().ifPresent(body -> over.mark(body, view.placeOf(body), debugFrame.standIns()));
        marks.headLabels();
        marks.ages();
        over.sounds(view.frame());
        if (isStudied && query.isPresent()) {
            query.orElseThrow().legend(debugFrame, preview.isRunning());
            if (hover != null) {
                query.orElseThrow().explain(hover, debugFrame);
            }
        }
    }

    private void stopFollowing() {
        if (preview.overlays.get().contains(PreviewModel.Overlay.FOLLOW)) {
            preview.toggle(PreviewModel.Overlay.FOLLOW);
        }
    }

    private boolean isArranging() {
        return preview.editingWorld.get()
                && model.project.get().file(preview.world.get()).isPresent();
    }

    private WorldInteraction handling() {
        return isArranging() ? editInteraction : playInteraction;
    }

    private Optional<WorldFrame> planned() {
        if (plannedFor != editInteraction.shown()) {
            SourceProject project = editInteraction.shown();
            plannedFor = project;
            planned = project.file(preview.world.get())
                    .map(file -> WorldFrame.atStart(PlacementEdits.plan(project, file.path()), project.library()));
        }
        return planned;
    }

    private void key(KeyEvent event, boolean down) {
        if (down && event.getCode() == KeyCode.ESCAPE) {
            preview.tool.set(WorldTool.PICK);
            preview.areaTaker.set(Optional.empty());
        }
        if (isArranging() && down && (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE)) {
            editInteraction.delete();
        } else if (!isArranging()
                && !(down && event.isShortcutDown())
                && playInteraction.key(event.getCode(), down, event.isShiftDown())) {
            event.consume();
        }
    }

    private void press(MouseEvent event) {
        requestFocus();
        menu.hide();
        presses++;
        hover = null;
        pointer = new Point2D(event.getX(), event.getY());
        moved = false;
        holding = preview.areaTaker.get().isEmpty()
                && event.getButton() == MouseButton.PRIMARY
                && handling().grab(place(event), reach());
    }

    private void drag(MouseEvent event) {
        moved |= pointer.distance(event.getX(), event.getY()) > 4;
        if (moved && preview.areaTaker.get().isPresent() && event.getButton() == MouseButton.PRIMARY) {
            drawn = Area.between(place(pointer.getX(), pointer.getY()), place(event));
        } else if (moved && holding) {
            handling().drag(place(event), event.isShiftDown());
        } else if (moved) {
            framing.steer();
            stopFollowing();
            camera.pan(event.getX() - pointer.getX(), event.getY() - pointer.getY());
            pointer = new Point2D(event.getX(), event.getY());
        }
    }

    private void release(MouseEvent event) {
        Area area = drawn;
        drawn = null;
        if (area != null) {
            preview.areaTaker.get().ifPresent(taker -> taker.accept(area));
            preview.areaTaker.set(Optional.empty());
        } else if (event.getButton() == MouseButton.PRIMARY
                && preview.areaTaker.get().isEmpty()) {
            handling().drop(place(event), moved);
        } else if (event.getButton() == MouseButton.SECONDARY && !moved && !isArranging()) {
            menu.getItems().setAll(playInteraction.menuAt(place(event), reach()).items());
            menu.show(this, event.getScreenX(), event.getScreenY());
        }
    }

    private double reach() {
        return REACH_IN_PIXELS / camera.zoom();
    }

    private Point place(MouseEvent event) {
        return place(event.getX(), event.getY());
    }

    private Point place(double x, double y) {
        return new Point(camera.toDrawing(x, y).getX(), camera.toDrawing(x, y).getY());
    }
}
