package dev.deadwood.app.art;

import dev.deadwood.app.look.Camera;
import dev.deadwood.app.model.LevelChoices;
import dev.deadwood.app.preview.CanvasBrush;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Scenery;
import dev.deadwood.tools.model.edit.WorldEntry;
import dev.deadwood.tools.run.picture.Brush;
import dev.deadwood.tools.run.picture.OverlayArt;
import dev.deadwood.tools.run.picture.TerrainArt;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A map that is about to be imported, with its terrain tinted and its objects marked. */
public final class MapPreview extends DrawnRegion {
    private static final double MARGIN = 6;
    private static final Color CREATURE = Color.web("#ffe14d");

    private final LevelChoices choices;
    private final Optional<Scenery> scenery;

    public MapPreview(LevelChoices choices) {
        this.choices = choices;
        scenery = choices.level.scenery();
        getStyleClass().add("map-preview");

        setMinSize(0, 200);
        setPrefSize(200, 200);
        choices.preview.subscribe(this::redraw);
    }

    @Override
    void draw(GraphicsContext graphics) {
        TileMap map = choices.preview.get().terrain();
        Camera camera = new Camera(0.01, 64);
        camera.resize(getWidth(), getHeight());
        camera.fit(new Rectangle2D(0, 0, map.width(), map.height()), MARGIN, 0, 64);
        camera.apply(graphics);
        Brush brush = new CanvasBrush(graphics);
        new TerrainArt(brush, map, camera.zoom(), scenery).draw(0, 0, map.width(), map.height());
        if (scenery.filter(Scenery::complete).isPresent()) {
            OverlayArt.terrain(brush, map, camera.zoom(), 0, 0, map.width(), map.height());
        }
        graphics.setLineWidth(1.5 / camera.zoom());
        double radius = 3.5 / camera.zoom();
        for (WorldEntry entry : WorldEntry.allIn(choices.preview.get().entries())) {
            List<Point> route = entry.points();
            graphics.setStroke(CREATURE);
            graphics.strokePolyline(
                    route.stream().mapToDouble(Point::x).toArray(),
                    route.stream().mapToDouble(Point::y).toArray(),
                    route.size());
            entry.place().ifPresent(at -> {
                graphics.setFill(entry.list().equals("creatures") ? CREATURE : Color.WHITE);
                graphics.setStroke(Color.BLACK);
                graphics.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
                graphics.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
            });
        }
    }
}
