package dev.deadwood.app.form;

import dev.deadwood.app.look.Controls;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;

/** Text that has been typed but not yet entered. */
public final class PendingText {
    static final javafx.event.EventType<Event> COMMIT = new javafx.event.EventType<>(Event.ANY, "COMMIT_TYPING");

    private PendingText() {}

    /** Makes a click anywhere else enter what is being typed, before the click can change what the form shows. */
    public static void commitOnClicks(Scene scene) {
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (Controls.selfAndAncestors(event.getTarget()).noneMatch(node -> node == scene.getFocusOwner())) {
                commit(scene);
            }
        });
    }

    /** Enters whatever is being typed in a window, as must happen before it is saved or closed. */
    public static void commit(Scene scene) {
        if (scene.getFocusOwner() != null) {
            scene.getFocusOwner().fireEvent(new Event(COMMIT));
        }
    }
}
