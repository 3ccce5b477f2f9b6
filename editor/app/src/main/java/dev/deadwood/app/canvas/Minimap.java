package dev.deadwood.app.canvas;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.look.CanvasColors;
import java.util.Arrays;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The whole diagram in a corner, shown while some of it is out of view. */
final class Minimap {
    private static final double WIDTH = 132;
    private static final double HEIGHT = 96;
    private static final double MARGIN = 10;
    private static final double PADDING = 6;

    private final Diagram diagram;
    private final CanvasColors colors;
    private @Nullable Image picture;

    Minimap(Diagram diagram, CanvasColors colors) {
        this.diagram = diagram;
        this.colors = colors;
    }

    /** The point of the diagram that a point of the canvas shows on the map, if it is on the map. */
    Optional<Point2D> pointAt(double x, double y, Camera camera) {
        return area(camera).filter(area -> area.contains(x, y)).map(area -> project(x, y, camera));
    }

    Point2D project(double x, double y, Camera camera) {
        Rectangle2D area = frame(camera);
        return new Point2D(
                diagram.bounds.getMinX() + Math.max(0, Math.min(WIDTH, x - area.getMinX() - PADDING)) / scaleX(),
                diagram.bounds.getMinY() + Math.max(0, Math.min(HEIGHT, y - area.getMinY() - PADDING)) / scaleY());
    }

    void paint(GraphicsContext graphics, Camera camera) {
        area(camera).ifPresent(area -> {
            graphics.setTransform(1, 0, 0, 1, Math.rint(area.getMinX()) + PADDING, Math.rint(area.getMinY()) + PADDING);
            graphics.setFill(colors.border());
            graphics.fillRect(-PADDING, -PADDING, area.getWidth(), area.getHeight());
            graphics.setFill(colors.card());
            graphics.fillRect(1 - PADDING, 1 - PADDING, area.getWidth() - 2, area.getHeight() - 2);
            graphics.drawImage(picture(), 0, 0);
            Rectangle2D seen = camera.visible();
            double left = clamp((seen.getMinX() - diagram.bounds.getMinX()) * scaleX(), WIDTH);
            double top = clamp((seen.getMinY() - diagram.bounds.getMinY()) * scaleY(), HEIGHT);
            graphics.setStroke(colors.accent());
            graphics.setLineWidth(1.5);
            graphics.strokeRect(
                    left,
                    top,
                    clamp((seen.getMaxX() - diagram.bounds.getMinX()) * scaleX(), WIDTH) - left,
                    clamp((seen.getMaxY() - diagram.bounds.getMinY()) * scaleY(), HEIGHT) - top);
        });
    }

    private Optional<Rectangle2D> area(Camera camera) {
        return camera.visible().contains(diagram.bounds) ? Optional.empty() : Optional.of(frame(camera));
    }

    private static Rectangle2D frame(Camera camera) {
        return new Rectangle2D(
                MARGIN,
                camera.visible().getHeight() * camera.zoom() - HEIGHT - 2 * PADDING - MARGIN,
                WIDTH + 2 * PADDING,
                HEIGHT + 2 * PADDING);
    }

    /** The two axes have their own scales, since a large tree is far taller than it is wide. */
    private double scaleX() {
        return WIDTH / Math.max(diagram.bounds.getWidth(), 500);
    }

    private double scaleY() {
        return HEIGHT / Math.max(diagram.bounds.getHeight(), 360);
    }

    private Image picture() {
        if (picture == null) {
            int across = (int) WIDTH + 1;
            int[] pixels = new int[across * ((int) HEIGHT + 1)];
            double scaleX = scaleX();
            double scaleY = scaleY();
            for (Card card : diagram.cards) {
                Color colour = card.content.kind() == null ? colors.wire() : colors.of(card.content.kind());
                int argb = 0xff000000
                        | (int) (colour.getRed() * 255) << 16
                        | (int) (colour.getGreen() * 255) << 8
                        | (int) (colour.getBlue() * 255);
                int left = (int) ((card.x - diagram.bounds.getMinX()) * scaleX);
                int right = (int) ((card.right() - diagram.bounds.getMinX()) * scaleX);
                for (int y = (int) ((card.y - diagram.bounds.getMinY()) * scaleY);
                        y <= (card.bottom() - diagram.bounds.getMinY()) * scaleY;
                        y++) {
                    Arrays.fill(pixels, y * across + left, y * across + right + 1, argb);
                }
            }
            WritableImage image = new WritableImage(across, (int) HEIGHT + 1);
            image.getPixelWriter()
                    .setPixels(0, 0, across, (int) HEIGHT + 1, PixelFormat.getIntArgbInstance(), pixels, 0, across);
            picture = image;
        }
        return picture;
    }

    private static double clamp(double value, double most) {
        return Math.max(-PADDING / 2, Math.min(most + PADDING / 2, value));
    }
}
