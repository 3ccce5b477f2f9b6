package dev.deadwood.app.art;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A region with a transparent canvas of its own size, so that the style sheet gives its background. */
abstract class DrawnRegion extends Region {
    private final Canvas canvas = new Canvas();

    DrawnRegion() {
        getChildren().add(canvas);
    }

    /** Draws on the wiped canvas. */
    abstract void draw(GraphicsContext graphics);

    final void redraw() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        draw(graphics);
    }

    @Override
    protected final void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            redraw();
        }
    }
}
