package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.diagram.Drop;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.PlacementRules;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/** Carries a new node in from the palette. */
final class PaletteDrag implements Drag {
    private final TreeActions actions;
    private final Diagram diagram;
    private final String type;
    private final String title;
    private final Consumer<InsertionPoint> adder;
    private Point2D pointer = Point2D.ZERO;

    PaletteDrag(TreeActions actions, Diagram diagram, String type, String title, Consumer<InsertionPoint> adder) {
        this.title = title;
        this.adder = adder;
        this.actions = actions;
        this.diagram = diagram;
        this.type = type;
    }

    @Override
    public void move(Point2D to) {
        pointer = to;
    }

    @Override
    public void drop(Point2D at) {
        move(at);
        adder.accept(place().insertionPoint());
    }

    @Override
    public void paint(DiagramPainter painter) {
        Drop place = place();
        painter.drop(place);
        painter.caption(
                place.insertionPoint().role() == Role.DETACHED ? tr("{0}, detached", title) : title,
                pointer.add(12, 12));
    }

    @Override
    public boolean scrolls() {
        return false;
    }

    private Drop place() {
        return Drop.find(
                diagram,
                pointer,
                pointer.subtract(30, 15),
                Set.of(),
                insertionPoint -> PlacementRules.fits(actions.draft(), insertionPoint, type));
    }
}
