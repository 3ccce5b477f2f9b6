package dev.deadwood.app.look;

import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Makes the boxes that filter and search lists. */
public final class Filters {
    private Filters() {}

    /** A box with a magnifying glass, and a button that clears it. */
    public static TextField field(String id, String prompt) {
        CustomTextField field = (CustomTextField) TextFields.createClearableTextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        // Undo is wanted for the project, not for the few letters here.
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)) {
                Controls.passToMenus(event, field);
            }
        });
        return Controls.styled(field, "filter-field");
    }
}
