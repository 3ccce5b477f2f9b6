package dev.deadwood.app.form;

import javafx.event.Event;
import javafx.scene.Scene;

/** Text that has been typed but not yet entered. */
public final class Typing {
    static final javafx.event.EventType<Event> COMMIT = new javafx.event.EventType<>(Event.ANY, "COMMIT_TYPING");

    private Typing() {}

    /** Enters whatever is being typed in a window, as must happen before it is saved or closed. */
    public static void commit(Scene scene) {
        if (scene.getFocusOwner() != null) {
            scene.getFocusOwner().fireEvent(new Event(COMMIT));
        }
    }
}
