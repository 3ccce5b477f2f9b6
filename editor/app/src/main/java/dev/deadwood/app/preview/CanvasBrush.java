package dev.deadwood.app.preview;

import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.run.picture.Brush;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.Scene;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Affine;

/** Draws on a JavaFX canvas. */
public final class CanvasBrush implements Brush {
    private static final int MOST_KEPT_PIXELS = 1 << 17;

    /** A picture becomes an image once, and the image goes when the picture does. */
    private static final Map<Picture, Image> IMAGES = new WeakHashMap<>();

    private final GraphicsContext graphics;

    public CanvasBrush(GraphicsContext graphics) {
        this.graphics = graphics;
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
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

    @Override
    public void polygon(int colour, double... corners) {
        graphics.setFill(of(colour));
        trace(corners);
        graphics.fill();
    }

    @Override
    public void polyline(double thickness, int colour, double... corners) {
        graphics.setStroke(of(colour));
        graphics.setLineWidth(thickness);
        trace(corners);
        graphics.stroke();
    }

    @Override
    public void ring(double x, double y, double radiusX, double radiusY, double thickness, int colour) {
        graphics.setStroke(of(colour));
        graphics.setLineWidth(thickness);
        graphics.strokeOval(x - radiusX, y - radiusY, radiusX * 2, radiusY * 2);
    }

    @Override
    public void wash(double x, double y, int columns, int[] colours) {
        graphics.drawImage(imageOf(new Picture(columns, colours.length / columns, colours)), x, y);
    }

    @Override
    public void picture(Picture picture, double x, double y, double width, double height) {
        Affine transform = graphics.getTransform();
        double drawnWidth = width * Point.length(transform.getMxx(), transform.getMyx());
        Picture shown = picture.reducedFor(drawnWidth * outputScale());
        // The ground is a new picture whenever the camera moves, so large ones are not worth keeping.
        Image image = shown.pixels().length > MOST_KEPT_PIXELS
                ? imageOf(shown)
                : IMAGES.computeIfAbsent(shown, CanvasBrush::imageOf);
        graphics.setImageSmoothing(!picture.isEnlargedAt(drawnWidth * outputScale()));
        graphics.drawImage(image, x, y, width, height);
        graphics.setImageSmoothing(true);
    }

    @Override
    public void turned(double radians, double opacity, Runnable drawing) {
        graphics.save();
        graphics.rotate(Math.toDegrees(radians));
        graphics.setGlobalAlpha(opacity);
        drawing.run();
        graphics.restore();
    }

    public static Color of(int colour) {
        return Color.rgb((colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff, (colour >>> 24) / 255.0);
    }

    private void trace(double[] corners) {
        graphics.beginPath();
        graphics.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            graphics.lineTo(corners[i], corners[i + 1]);
        }
    }

    private double outputScale() {
        Scene scene = graphics.getCanvas().getScene();
        return scene == null || scene.getWindow() == null
                ? 1
                : scene.getWindow().getOutputScaleX();
    }

    private static Image imageOf(Picture picture) {
        WritableImage image = new WritableImage(picture.width(), picture.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.width(),
                        picture.height(),
                        PixelFormat.getIntArgbInstance(),
                        picture.pixels(),
                        0,
                        picture.width());
        return image;
    }
}
