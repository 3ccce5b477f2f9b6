package dev.deadwood.app.action;

import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be done.
 *
 * @param onCanvas whether its keys work only while the canvas has the focus, as plain letters and Delete must
 * @param tick what a menu shows beside it, if it switches something on and off or is one of several choices
 */
public record Command(
        String title,
        @Nullable KeyCombination keys,
        boolean onCanvas,
        BooleanSupplier enabled,
        Runnable action,
        @Nullable Tick tick) {
    /** {@code isChoice} is whether exactly one of its group is ticked at a time. */
    public record Tick(BooleanSupplier isOn, boolean isChoice) {}

    /** {@code keys} is in JavaFX's notation, or empty. */
    public static Command of(String title, String keys, Runnable action) {
        return new Command(
                title, keys.isEmpty() ? null : KeyCombination.valueOf(keys), false, () -> true, action, null);
    }

    public Command when(BooleanSupplier condition) {
        return new Command(title, keys, onCanvas, condition, action, tick);
    }

    public Command forCanvas() {
        return new Command(title, keys, true, enabled, action, tick);
    }

    /** As a switch, which is ticked while it is on. */
    public Command ticked(BooleanSupplier isOn) {
        return new Command(title, keys, onCanvas, enabled, action, new Tick(isOn, false));
    }

    /** As one of several choices. */
    public Command chosen(BooleanSupplier isChosen) {
        return new Command(title, keys, onCanvas, enabled, action, new Tick(isChosen, true));
    }

    /** Its keys as this system writes them; empty if it has none. */
    public String keysText() {
        return keys == null ? "" : keys.getDisplayText();
    }

    public void run() {
        if (enabled.getAsBoolean()) {
            action.run();
        }
    }
}
