package dev.deadwood.app.preview;

import dev.deadwood.core.value.Point;

/** What the primary button does on the world. Places are metres. */
interface WorldInteraction {
    /** Takes hold of whatever is within {@code reach}, and returns whether a drag is now its own and not the camera's. */
    boolean grab(Point at, double reach);

    void drag(Point to, boolean shift);

    /** The button is let go. */
    void drop(Point at, boolean moved);
}
