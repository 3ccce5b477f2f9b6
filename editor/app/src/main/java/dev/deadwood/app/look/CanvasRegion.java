package dev.deadwood.app.look;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** A region that is drawn on a canvas of its own size. */
public class CanvasRegion extends Region {
    private final Canvas canvas = new Canvas();

    public CanvasRegion() {
        getChildren().add(canvas);
        setMinSize(0, 0);
    }

    /** Wipes it, and gives the context to draw with. */
    protected final GraphicsContext wiped(Color paper) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.setFill(paper);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        return graphics;
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
    }
}
