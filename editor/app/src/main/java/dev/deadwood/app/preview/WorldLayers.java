package dev.deadwood.app.preview;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.Camera;
import dev.deadwood.tools.model.asset.Scenery;
import dev.deadwood.tools.run.picture.Brush;
import dev.deadwood.tools.run.picture.CrowdArt;
import dev.deadwood.tools.run.picture.LightArt;
import dev.deadwood.tools.run.picture.OverlayArt;
import dev.deadwood.tools.run.picture.TerrainArt;
import dev.deadwood.world.sim.WorldFrame;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The canvases on which a world is drawn. The ground and the light are redrawn only when they, or the camera, change. */
final class WorldLayers {
    private static final double SHADES_OF_DAYLIGHT = 50;

    final Canvas actors = new Canvas();
    final Canvas marks = new Canvas();
    private final Canvas ground = new Canvas();
    private final Canvas shade = new Canvas();
    private final Camera camera;
    private CrowdArt crowd = new CrowdArt(0, 0);
    private List<Object> groundShows = List.of();
    private List<Object> shadeShows = List.of();

    WorldLayers(Camera camera) {
        this.camera = camera;
    }

    /** From the bottom up. */
    List<Canvas> all() {
        return List.of(ground, actors, shade, marks);
    }

    /** Creatures that are only a few pixels each would be lost in the dark. */
    void shadeActors(boolean shaded) {
        ground.setViewOrder(2);
        shade.setViewOrder(shaded ? 0 : 1);
    }

    /** Pixels as large as the layers, kept from frame to frame. */
    CrowdArt crowd() {
        if (crowd.width != (int) actors.getWidth() || crowd.height != (int) actors.getHeight()) {
            crowd = new CrowdArt((int) actors.getWidth(), (int) actors.getHeight());
        }
        return crowd;
    }

    /** While the world is {@code edited}, the terrain below its scenery is tinted. */
    void drawBackdrop(@Nullable WorldFrame scene, Optional<Scenery> scenery, boolean edited, boolean lightLevels) {
        Rectangle2D seen = camera.visible();
        // Nothing is drawn beyond the map, where the pane's own background shows.
        int left = Math.max(0, (int) seen.getMinX() - 2);
        int top = Math.max(0, (int) seen.getMinY() - 2);
        int right = scene == null ? 0 : Math.min(scene.map().width(), (int) seen.getMaxX() + 2);
        int bottom = scene == null ? 0 : Math.min(scene.map().height(), (int) seen.getMaxY() + 2);
        List<Object> view = List.of(seen, scene == null ? 0 : System.identityHashCode(scene.map()));
        List<Object> light =
                List.of(view, scene == null ? 0 : Math.rint(scene.daylight() * SHADES_OF_DAYLIGHT), lightLevels);
        List<Object> terrain = List.of(view, scenery, edited);
        if (!terrain.equals(groundShows)) {
            groundShows = terrain;
            Brush brush = wiped(ground);
            if (scene != null) {
                new TerrainArt(brush, scene.map(), camera.zoom(), scenery).draw(left, top, right, bottom);
            }
            if (scene != null && edited && scenery.filter(Scenery::complete).isPresent()) {
                OverlayArt.terrain(brush, scene.map(), camera.zoom(), left, top, right, bottom);
            }
        }
        if (!light.equals(shadeShows)) {
            shadeShows = light;
            Brush brush = wiped(shade);
            if (scene != null && camera.zoom() >= 1) {
                LightArt.draw(brush, scene.map(), scene.daylight(), left, top, right, bottom);
            }
            if (scene != null && lightLevels && camera.zoom() >= 3) {
                OverlayArt.light(brush, scene.map(), scene.daylight(), left, top, right, bottom);
                lightLevels(scene, left, top, right, bottom);
            }
        }
    }

    private void lightLevels(WorldFrame scene, int left, int top, int right, int bottom) {
        GraphicsContext graphics = shade.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.setFont(TextStyle.SMALL.font());
        graphics.setFill(Color.WHITE);
        int every = (int) Math.ceil(26 / camera.zoom());
        for (int y = Math.max(0, top) / every * every; y < bottom; y += every) {
            for (int x = Math.max(0, left) / every * every; x < right; x += every) {
                Point2D at = camera.toScreen(x + 0.5, y + 0.5);
                if (scene.map().isOpenAt(x, y)) {
                    graphics.fillText(
                            String.valueOf((int) scene.map().light(x, y, scene.daylight())),
                            at.getX() - 5,
                            at.getY() + 4);
                }
            }
        }
    }

    private Brush wiped(Canvas layer) {
        GraphicsContext graphics = layer.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, layer.getWidth(), layer.getHeight());
        camera.apply(graphics);
        return new CanvasBrush(graphics);
    }
}
