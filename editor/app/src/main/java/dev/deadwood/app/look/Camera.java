package dev.deadwood.app.look;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;

/** Which part of a drawing a view shows: {@code screen = (drawing - corner) * zoom}. */
public final class Camera {
    private final double least;
    private final double most;
    private double x;
    private double y;
    private double zoom = 1;
    private double width;
    private double height;

    public Camera(double leastZoom, double mostZoom) {
        least = leastZoom;
        most = mostZoom;
    }

    public double zoom() {
        return zoom;
    }

    public void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
    }

    public Rectangle2D visible() {
        return new Rectangle2D(x, y, width / zoom, height / zoom);
    }

    public Point2D toDrawing(double screenX, double screenY) {
        return new Point2D(x + screenX / zoom, y + screenY / zoom);
    }

    public Point2D toScreen(double drawingX, double drawingY) {
        return new Point2D((drawingX - x) * zoom, (drawingY - y) * zoom);
    }

    /** Makes a context draw in the drawing's units. The origin lands on a whole pixel, which keeps lines sharp. */
    public void apply(GraphicsContext graphics) {
        graphics.setTransform(zoom, 0, 0, zoom, Math.rint(-x * zoom), Math.rint(-y * zoom));
    }

    public void pan(double screenDx, double screenDy) {
        x -= screenDx / zoom;
        y -= screenDy / zoom;
    }

    /** Zooms so that what is under the pointer stays there. */
    public void zoomAt(double screenX, double screenY, double factor) {
        Point2D fixed = toDrawing(screenX, screenY);
        zoom = Math.max(least, Math.min(most, zoom * factor));
        x = fixed.getX() - screenX / zoom;
        y = fixed.getY() - screenY / zoom;
    }

    public void centreOn(double drawingX, double drawingY) {
        x = drawingX - width / zoom / 2;
        y = drawingY - height / zoom / 2;
    }

    /** Shows all of an area with a margin in pixels, at a zoom within the given limits. */
    public void fit(Rectangle2D area, double margin, double leastZoom, double mostZoom) {
        double needed = Math.min((width - 2 * margin) / area.getWidth(), (height - 2 * margin) / area.getHeight());
        zoom = Math.max(Math.max(least, leastZoom), Math.min(Math.min(most, mostZoom), needed));
        centreOn(area.getMinX() + area.getWidth() / 2, area.getMinY() + area.getHeight() / 2);
    }

    /** Shows as much of an area as fits with nothing around it, centred as near to a point as that allows. */
    public void cover(Rectangle2D area, double aimX, double aimY) {
        zoom = Math.max(least, Math.max(width / area.getWidth(), height / area.getHeight()));
        centreOn(aimX, aimY);
        x = Math.max(area.getMinX(), Math.min(area.getMaxX() - width / zoom, x));
        y = Math.max(area.getMinY(), Math.min(area.getMaxY() - height / zoom, y));
    }

    /** Pans no further than it takes to show an area. */
    public void bringIn(Rectangle2D area, double margin) {
        double room = margin / zoom;
        x = Math.min(area.getMinX() - room, Math.max(x, area.getMaxX() + room - width / zoom));
        y = Math.min(area.getMinY() - room, Math.max(y, area.getMaxY() + room - height / zoom));
    }
}
