package dev.deadwood.app.canvas;

import javafx.geometry.Point2D;

/** A gesture between the press of a mouse button and its release. Points are in the diagram's units. */
interface Drag {
    void move(Point2D to);

    /** Ends it after the pointer has moved. */
    default void drop(Point2D at) {}

    /** Ends it if the pointer never moved. */
    default void click() {}

    default void paint(DiagramPainter painter) {}

    /** Whether the view scrolls when the pointer nears its edge. */
    default boolean scrolls() {
        return true;
    }
}
