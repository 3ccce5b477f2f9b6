package dev.deadwood.app.action;

import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be done.
 *
 * @param onCanvas whether its keys work only while the canvas has the focus, as plain letters and Delete must
 */
public record Command(
        String title, @Nullable KeyCombination keys, boolean onCanvas, BooleanSupplier enabled, Runnable action) {
    /** {@code keys} is in JavaFX's notation, or empty. */
    public static Command of(String title, String keys, Runnable action) {
        return new Command(title, keys.isEmpty() ? null : KeyCombination.valueOf(keys), false, () -> true, action);
    }

    public Command when(BooleanSupplier condition) {
        return new Command(title, keys, onCanvas, condition, action);
    }

    public Command forCanvas() {
        return new Command(title, keys, true, enabled, action);
    }

    public void run() {
        if (enabled.getAsBoolean()) {
            action.run();
        }
    }
}
