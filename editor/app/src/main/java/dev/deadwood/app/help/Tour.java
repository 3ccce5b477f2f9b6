package dev.deadwood.app.help;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Theme;
import java.util.List;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** Points at the parts of the window one after another. Esc, Skip or a click anywhere else ends it. */
public final class Tour {
    private static final double GAP = 8;

    private final EventHandler<MouseEvent> clickElsewhere = event -> stop();
    private final Region outline = Controls.styled(new Region(), "tour-outline");
    private @Nullable PopOver popOver;

    /**
     * One thing to point at.
     *
     * @param target brings it into view, and gives it
     * @param arrow the side of the pop-over that faces it
     */
    public record Stop(String title, String text, Supplier<Node> target, PopOver.ArrowLocation arrow) {}

    public void start(List<Stop> stops) {
        show(stops, 0);
    }

    public void stop() {
        PopOver shown = popOver;
        popOver = null;
        Scene scene = outline.getScene();
        if (scene != null) {
            scene.removeEventFilter(MouseEvent.MOUSE_PRESSED, clickElsewhere);
            ((Pane) scene.getRoot()).getChildren().remove(outline);
        }
        if (shown != null) {
            shown.hide();
        }
    }

    private void show(List<Stop> stops, int index) {
        stop();
        if (index == stops.size()) {
            return;
        }
        Stop stop = stops.get(index);
        Node target = stop.target().get();
        boolean isLast = index == stops.size() - 1;
        Button next = Controls.identified(
                "tour-next", Controls.button(isLast ? tr("Done") : tr("Next"), () -> show(stops, index + 1)));
        next.setDefaultButton(true);
        Button skip = Controls.identified(
                "tour-skip", Controls.styled(Controls.button(tr("Skip the tour"), this::stop), Styles.FLAT));
        Controls.show(skip, !isLast);
        VBox page = new VBox(
                Controls.styled(new Label(stop.title()), "subject"),
                Controls.paragraph(stop.text()),
                Controls.line(
                        Controls.firm((index + 1) + " / " + stops.size(), "help"), Controls.spacer(), skip, next));
        popOver = Theme.popOver(Controls.identified("tour", Controls.styled(page, "note", "tour")));
        popOver.setArrowLocation(stop.arrow());
        // Hiding by itself would end the tour whenever another program took the focus.
        popOver.setAutoHide(false);
        popOver.setOnHidden(event -> {
            if (event.getSource() == popOver) {
                stop();
            }
        });
        Scene scene = target.getScene();
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, clickElsewhere);
        scene.getRoot().layout();
        Bounds bounds = target.localToScene(target.getLayoutBounds());
        outline.setManaged(false);
        outline.setMouseTransparent(true);
        outline.resizeRelocate(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
        ((Pane) scene.getRoot()).getChildren().add(outline);
        popOver.show(target, -GAP);
        next.requestFocus();
    }
}
