package dev.deadwood.tools.run.picture;

import dev.deadwood.tools.model.asset.Picture;

/** A surface to draw on. Units are those of the current transform, and colours are {@code 0xAARRGGBB}. */
public interface Brush {
    void rectangle(double x, double y, double width, double height, int colour);

    void rounded(double x, double y, double width, double height, double radius, int colour);

    /** An ellipse around a centre. */
    void oval(double x, double y, double radiusX, double radiusY, int colour);

    /** A line with round ends. */
    void line(double x, double y, double toX, double toY, double thickness, int colour);

    /** A shape with these corners: x, y, x, y and so on. */
    void polygon(int colour, double... corners);

    /** A line through these corners, with round ends and bends. */
    void polyline(double thickness, int colour, double... corners);

    /** The outline of an ellipse around a centre. */
    void ring(double x, double y, double radiusX, double radiusY, double thickness, int colour);

    /** Stretches a grid of colours smoothly over as many units, from a corner. */
    void wash(double x, double y, int columns, int[] colours);

    /** Stretches a picture over a rectangle. Enlarged pixels stay square, and reduced ones are blended. */
    void picture(Picture picture, double x, double y, double width, double height);

    /** Runs {@code drawing} with the origin moved to a place and the axes scaled. */
    void at(double x, double y, double scaleX, double scaleY, Runnable drawing);

    /** Runs {@code drawing} turned clockwise about the origin, and as solid as {@code opacity} says. */
    void turned(double radians, double opacity, Runnable drawing);
}
