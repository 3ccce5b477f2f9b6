package dev.deadwood.app.shell;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Settings;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** Two parts of the window with a divider, whose place is remembered. While one part is hidden, the other has all the room. */
final class Split extends SplitPane {
    /** However small the window, the main part keeps this share. */
    private static final double LEAST_MAIN_SHARE = 0.4;

    private final Settings settings;
    private final String key;
    private final Arrangement.Divided plan;
    private final boolean addedFirst;
    private boolean dragging;
    private boolean layingOut;

    /** The settings keep the size of the added part under {@code key}, as a share of the window. */
    Split(Settings settings, String key, Arrangement.Divided plan) {
        this.settings = settings;
        this.key = key;
        this.plan = plan;
        addedFirst = plan.side() == Side.LEFT || plan.side() == Side.TOP;
        setOrientation(plan.side().isHorizontal() ? Orientation.VERTICAL : Orientation.HORIZONTAL);
        setMinSize(0, 0);
        addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> dragging = Controls.selfAndAncestors(event.getTarget())
                        .limit(2)
                        .anyMatch(node ->
                                node.getParent() == this && node.getStyleClass().contains("split-pane-divider")));
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> remember());
    }

    /** Shows these parts. One that shows already is left in place, so that it keeps the focus. */
    void show(Optional<Node> main, Optional<Node> added) {
        List<Node> parts = (addedFirst ? Stream.of(added, main) : Stream.of(main, added))
                .flatMap(Optional::stream)
                .toList();
        getItems().retainAll(parts);
        for (int i = 0; i < parts.size(); i++) {
            if (!getItems().contains(parts.get(i))) {
                getItems().add(i, parts.get(i));
            }
        }
    }

    /** Left alone, a split pane forgets its divider whenever a small size squeezes it, as happens while a window opens. */
    @Override
    protected void layoutChildren() {
        layingOut = true;
        if (!dragging && getScene() != null) {
            double remembered = settings.number(key, 0);
            double part = remembered > 0
                    ? Math.min(0.95, remembered * windowSize() / ownSize())
                    : Math.min(1 - LEAST_MAIN_SHARE, plan.usualSize(windowSize()) / ownSize());
            setDividerPositions(addedFirst ? part : 1 - part);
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
            double part = addedFirst ? getDividerPositions()[0] : 1 - getDividerPositions()[0];
            settings.put(key, Json.of(part * ownSize() / windowSize()));
        }
        dragging = false;
    }

    private double ownSize() {
        return Math.max(1, plan.side().isVertical() ? getWidth() : getHeight());
    }

    private double windowSize() {
        return plan.side().isVertical() ? getScene().getWidth() : getScene().getHeight();
    }
}
