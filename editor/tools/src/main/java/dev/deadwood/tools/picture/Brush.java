package dev.deadwood.tools.picture;

/** A surface to draw on. Units are those of the current transform, and colours are {@code 0xAARRGGBB}. */
public interface Brush {
    void rectangle(double x, double y, double width, double height, int colour);

    void rounded(double x, double y, double width, double height, double radius, int colour);

    /** An ellipse around a centre. */
    void oval(double x, double y, double radiusX, double radiusY, int colour);

    /** A line with round ends. */
    void line(double x, double y, double toX, double toY, double thickness, int colour);

    /** Runs {@code drawing} with the origin moved to a place and the axes scaled. */
    void at(double x, double y, double scaleX, double scaleY, Runnable drawing);
}
