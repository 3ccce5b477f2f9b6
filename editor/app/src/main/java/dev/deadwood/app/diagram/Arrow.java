package dev.deadwood.app.diagram;

import java.util.stream.IntStream;
import javafx.geometry.Point2D;

/** A transition, as a curve from the edge of one card to the edge of another, with its label at the middle. */
public record Arrow(Card label, Point2D from, Point2D control1, Point2D control2, Point2D to) {
    private static final int SAMPLES = 24;

    public Point2D at(double t) {
        double u = 1 - t;
        return from.multiply(u * u * u)
                .add(control1.multiply(3 * u * u * t))
                .add(control2.multiply(3 * u * t * t))
                .add(to.multiply(t * t * t));
    }

    boolean passes(Point2D point) {
        double reach = Math.max(6, from.distance(to) / SAMPLES / 2);
        return IntStream.rangeClosed(0, SAMPLES)
                .anyMatch(i -> at((double) i / SAMPLES).distance(point) < reach);
    }
}
