package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.tools.run.debug.Ability;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** Holds a control that needs an ability. While what is debugged lacks that, the control is disabled, and a tooltip says why. */
final class AbilityGuard extends StackPane {
    AbilityGuard(Region control, Ability needed, PreviewModel preview) {
        // A disabled control gets no mouse events, so the tooltip is on its holder.
        Tooltip reason = new Tooltip();
        reason.setShowDelay(Duration.millis(200));
        StackPane disabled = new StackPane(control);
        getChildren().setAll(disabled);
        visibleProperty().bind(control.visibleProperty());
        managedProperty().bind(control.managedProperty());
        preview.debugFrame.map(frame -> frame.lacks().get(needed)).subscribe(why -> {
            disabled.setDisable(why != null);
            if (why == null) {
                Tooltip.uninstall(this, reason);
            } else {
                reason.setText(tr(why));
                Tooltip.install(this, reason);
            }
        });
    }
}
