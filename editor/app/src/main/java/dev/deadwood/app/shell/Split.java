package dev.deadwood.app.shell;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Settings;
import dev.deadwood.core.json.Json;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** Two panels with a divider. One of them can be collapsed, and its size and whether it shows are remembered. */
final class Split extends SplitPane {
    final BooleanProperty shown = new SimpleBooleanProperty();

    private final Settings settings;
    private final String name;
    private final Node main;
    private final boolean sideFirst;
    private double share;
    private double least;
    private boolean dragging;
    private boolean layingOut;

    /** Until the divider is moved, the side panel has {@code share} of the whole, but at least {@code least} pixels. */
    Split(Settings settings, String name, Side side, Node panel, Node main, double share, double least) {
        this.least = settings.number(name + "Share", 0) > 0 ? 0 : least;
        this.settings = settings;
        this.name = name;
        this.main = main;
        this.sideFirst = side == Side.LEFT || side == Side.TOP;
        this.share = settings.number(name + "Share", share);
        setOrientation(side.isHorizontal() ? Orientation.VERTICAL : Orientation.HORIZONTAL);
        getItems().add(main);
        shown.set(settings.isOn(name + "Shown", true));
        shown.subscribe(on -> {
            settings.put(name + "Shown", Json.of(on));
            if (on) {
                getItems().add(sideFirst ? 0 : getItems().size(), panel);
            } else {
                getItems().setAll(main);
            }
        });
        addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> dragging = Controls.selfAndAncestors(event.getTarget())
                        .limit(2)
                        .anyMatch(node ->
                                node.getParent() == this && node.getStyleClass().contains("split-pane-divider")));
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> remember());
    }

    /** Gives the side panel all the room, or gives the other its share back. */
    void fill(boolean on) {
        shown.set(shown.get() || on);
        getItems().remove(main);
        if (!on) {
            getItems().add(sideFirst ? getItems().size() : 0, main);
        }
    }

    void toggle() {
        shown.set(!shown.get());
    }

    /** Left alone, a split pane forgets its divider whenever a small size squeezes it, as happens while a window opens. */
    @Override
    protected void layoutChildren() {
        double whole = getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
        double part = Math.max(share, Math.min(0.5, least / Math.max(1, whole)));
        layingOut = true;
        if (!dragging) {
            setDividerPositions(sideFirst ? part : 1 - part);
        }
        super.layoutChildren();
        layingOut = false;
    }

    /** A request made during layout never reaches the parent, and would stand in the way of all later ones from the panels. */
    @Override
    public void requestLayout() {
        if (!layingOut) {
            super.requestLayout();
        }
    }

    private void remember() {
        if (dragging && getItems().size() > 1) {
            share = sideFirst ? getDividerPositions()[0] : 1 - getDividerPositions()[0];
            least = 0;
            settings.put(name + "Share", Json.of(share));
        }
        dragging = false;
    }
}
