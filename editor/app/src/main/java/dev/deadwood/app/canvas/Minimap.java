package dev.deadwood.app.canvas;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.look.CanvasColors;
import java.util.Arrays;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The whole of a large diagram, in a strip beside the view. The view is narrower by as much, so the strip covers nothing. */
final class Minimap {
    static final double WIDTH = 76;

    private static final double PADDING = 6;
    private static final double MAP_WIDTH = WIDTH - 2 * PADDING;

    private final Diagram diagram;
    private final CanvasColors colors;
    private @Nullable Image picture;
    private double pictureScale;

    Minimap(Diagram diagram, CanvasColors colors) {
        this.diagram = diagram;
        this.colors = colors;
    }

    /** The point of the diagram that the map shows at, or nearest to, a point of the canvas. */
    Point2D project(double x, double y, Camera camera) {
        return new Point2D(
                diagram.bounds.getMinX()
                        + Math.max(0, Math.min(diagram.bounds.getWidth(), (x - leftOf(camera) - PADDING) / scaleX())),
                diagram.bounds.getMinY()
                        + Math.max(0, Math.min(diagram.bounds.getHeight(), (y - PADDING) / scaleY(camera))));
    }

    void paint(GraphicsContext graphics, Camera camera) {
        double scaleY = scaleY(camera);
        double height = graphics.getCanvas().getHeight();
        graphics.setTransform(1, 0, 0, 1, Math.rint(leftOf(camera)), 0);
        graphics.setFill(colors.card().interpolate(colors.paper(), 0.5));
        graphics.fillRect(0, 0, WIDTH + 1, height);
        graphics.setFill(colors.border());
        graphics.fillRect(0, 0, 1, height);
        graphics.translate(PADDING, PADDING);
        graphics.drawImage(picture(scaleY), 0, 0);
        Rectangle2D seen = camera.visible();
        double left = clamp((seen.getMinX() - diagram.bounds.getMinX()) * scaleX(), MAP_WIDTH);
        double top = clamp((seen.getMinY() - diagram.bounds.getMinY()) * scaleY, height - 2 * PADDING);
        graphics.setStroke(colors.accent());
        graphics.setLineWidth(1.5);
        graphics.strokeRect(
                left,
                top,
                clamp((seen.getMaxX() - diagram.bounds.getMinX()) * scaleX(), MAP_WIDTH) - left,
                clamp((seen.getMaxY() - diagram.bounds.getMinY()) * scaleY, height - 2 * PADDING) - top);
    }

    private static double leftOf(Camera camera) {
        return camera.visible().getWidth() * camera.zoom();
    }

    private double scaleX() {
        return MAP_WIDTH / Math.max(diagram.bounds.getWidth(), 500);
    }

    /** The two axes have their own scales, since a large tree is far taller than it is wide. */
    private double scaleY(Camera camera) {
        double room = Math.max(1, Math.rint(camera.visible().getHeight() * camera.zoom()) - 2 * PADDING);
        return Math.min(2 * scaleX(), room / diagram.bounds.getHeight());
    }

    private Image picture(double scaleY) {
        if (picture == null || scaleY != pictureScale) {
            pictureScale = scaleY;
            int across = (int) MAP_WIDTH + 1;
            int down = (int) (diagram.bounds.getHeight() * scaleY) + 2;
            int[] pixels = new int[across * down];
            double scaleX = scaleX();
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
            WritableImage image = new WritableImage(across, down);
            image.getPixelWriter().setPixels(0, 0, across, down, PixelFormat.getIntArgbInstance(), pixels, 0, across);
            picture = image;
        }
        return picture;
    }

    private static double clamp(double value, double most) {
        return Math.max(-PADDING / 2, Math.min(most + PADDING / 2, value));
    }
}
