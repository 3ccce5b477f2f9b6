package dev.deadwood.app.diagram;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** A transition, as a line with corners from the edge of one card, through its label, to the edge of another. */
public record Arrow(Card label, List<Point2D> points) {
    private static final double REACH = 5;

    /** Whether a level or upright line runs through an area. */
    static boolean crosses(Point2D from, Point2D to, Rectangle2D area) {
        return area.intersects(
                Math.min(from.getX(), to.getX()),
                Math.min(from.getY(), to.getY()),
                Math.abs(to.getX() - from.getX()),
                Math.abs(to.getY() - from.getY()));
    }

    boolean passes(Point2D point) {
        for (int i = 1; i < points.size(); i++) {
            Point2D from = points.get(i - 1);
            Point2D along = points.get(i).subtract(from);
            double share = point.subtract(from).dotProduct(along) / Math.max(1, along.dotProduct(along));
            if (from.interpolate(points.get(i), share).distance(point) < REACH) {
                return true;
            }
        }
        return false;
    }
}
