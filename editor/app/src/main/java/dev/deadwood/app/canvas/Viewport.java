package dev.deadwood.app.canvas;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.look.Camera;
import dev.deadwood.core.value.Point;
import java.util.List;
import javafx.geometry.Rectangle2D;

/** Aims a canvas's camera: the first view of a diagram, fitting, bringing a card into view, and the room that the minimap takes. */
final class Viewport {
    private static final double MARGIN = 28;

    /** Text is still legible at this zoom. A tree is not opened smaller, since it is better read in part than not at all. */
    private static final double LEGIBLE = 0.75;

    /** How many times as large as the canvas a diagram must be for a minimap to be worth its room. */
    private static final double LARGE = 1.6;

    final Camera camera = new Camera(0.004, 2.5);

    private double width;
    private double height;
    private boolean hasMinimap;
    private boolean framed;

    /** Whether the designer asked to see everything, which then holds as the canvas is resized. */
    private boolean showsAll;

    private Rectangle2D firstView = Rectangle2D.EMPTY;

    boolean hasMinimap() {
        return hasMinimap;
    }

    boolean isFramed() {
        return framed;
    }

    /** Has the diagram framed afresh before it is next drawn. */
    void reset() {
        framed = false;
        showsAll = false;
    }

    /** As {@link #reset}, unless the designer has moved the view. */
    void resetIfUnmoved() {
        framed &= !camera.visible().equals(firstView);
    }

    void resize(double newWidth, double newHeight, Diagram diagram) {
        resetIfUnmoved();
        width = newWidth;
        height = newHeight;
        makeRoomForMinimap(diagram);
    }

    void makeRoomForMinimap(Diagram diagram) {
        hasMinimap = !diagram.isPending && !fits(diagram, camera.zoom() / LARGE);
        camera.resize(Math.max(1, width - (hasMinimap ? Minimap.WIDTH : 0)), height);
    }

    boolean fitsLegibly(Diagram diagram) {
        return fits(diagram, LEGIBLE);
    }

    void showAll(Diagram diagram) {
        fit(diagram, 0, 1.15);
        framed = true;
        showsAll = true;
        firstView = camera.visible();
    }

    /** The first view: all of the diagram if that is legible, and otherwise its start. */
    void frame(Diagram diagram) {
        if (showsAll) {
            showAll(diagram);
            return;
        }
        fit(diagram, LEGIBLE, 1);
        if (diagram.machine == null
                && diagram.cards.size() < 4
                && camera.visible().getWidth() > diagram.bounds.getWidth() + 4 * MARGIN) {
            // A new tree needs room to grow.
            camera.pan(MARGIN * 2 - camera.toScreen(diagram.bounds.getMinX(), 0).getX(), 0);
        }
        if (!camera.visible().contains(diagram.bounds)) {
            camera.bringIn(Diagram.around(List.of(diagram.start, diagram.start.foot())), MARGIN / 2);
        }
        framed = true;
        firstView = camera.visible();
    }

    /** Brings a card into view, with its branch if there is room. */
    void reveal(Card card, Diagram diagram) {
        if (camera.zoom() < DiagramPainter.READABLE && !camera.visible().contains(card.bounds())) {
            camera.fit(card.bounds(), 0, 1, 1);
            makeRoomForMinimap(diagram);
        }
        Rectangle2D branch = Diagram.around(card.branch());
        boolean fits = branch.getWidth() < camera.visible().getWidth()
                && branch.getHeight() < camera.visible().getHeight();
        camera.bringIn(fits ? branch : card.bounds(), MARGIN / 4);
        camera.bringIn(card.bounds(), MARGIN / 2);
    }

    /** A free place in view, below the cards that are in its way. */
    Point sparePlace(Diagram diagram) {
        Rectangle2D seen = camera.visible();
        double x = Math.max(diagram.bounds.getMinX(), seen.getMinX() + MARGIN);
        Rectangle2D strip = new Rectangle2D(x, seen.getMinY(), 300, Math.max(1, seen.getHeight()));
        return new Point(
                x,
                diagram.cards.stream()
                                .filter(card -> card.touches(strip))
                                .mapToDouble(Card::bottom)
                                .max()
                                .orElse(seen.getMinY())
                        + 40);
    }

    private boolean fits(Diagram diagram, double zoom) {
        return diagram.bounds.getWidth() * zoom <= width - MARGIN / 2
                && diagram.bounds.getHeight() * zoom <= height - MARGIN / 2;
    }

    /** Twice, since the zoom decides whether there is a minimap, which moves the middle of the view. */
    private void fit(Diagram diagram, double leastZoom, double mostZoom) {
        camera.resize(width, height);
        camera.fit(diagram.bounds, MARGIN / 2, leastZoom, mostZoom);
        makeRoomForMinimap(diagram);
        camera.fit(diagram.bounds, MARGIN / 2, leastZoom, mostZoom);
    }
}
