package dev.deadwood.app.preview;

import dev.deadwood.tools.picture.Brush;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;

/** Draws on a JavaFX canvas. */
final class CanvasBrush implements Brush {
    private final GraphicsContext graphics;

    CanvasBrush(GraphicsContext graphics) {
        this.graphics = graphics;
        graphics.setLineCap(StrokeLineCap.ROUND);
    }

    @Override
    public void rectangle(double x, double y, double width, double height, int colour) {
        graphics.setFill(of(colour));
        graphics.fillRect(x, y, width, height);
    }

    @Override
    public void rounded(double x, double y, double width, double height, double radius, int colour) {
        graphics.setFill(of(colour));
        graphics.fillRoundRect(x, y, width, height, radius * 2, radius * 2);
    }

    @Override
    public void oval(double x, double y, double radiusX, double radiusY, int colour) {
        graphics.setFill(of(colour));
        graphics.fillOval(x - radiusX, y - radiusY, radiusX * 2, radiusY * 2);
    }

    @Override
    public void line(double x, double y, double toX, double toY, double thickness, int colour) {
        graphics.setStroke(of(colour));
        graphics.setLineWidth(thickness);
        graphics.strokeLine(x, y, toX, toY);
    }

    @Override
    public void at(double x, double y, double scaleX, double scaleY, Runnable drawing) {
        graphics.save();
        graphics.translate(x, y);
        graphics.scale(scaleX, scaleY);
        drawing.run();
        graphics.restore();
    }

    private static Color of(int colour) {
        return Color.rgb((colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff, (colour >>> 24) / 255.0);
    }
}
