package dev.deadwood.app.dialog;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** Asks which languages an export for games writes source in. */
final class LanguagesDialog {
    private LanguagesDialog() {}

    /** {@code dialogs} makes a dialog of a title and its content. */
    static Optional<Set<TargetLanguage>> ask(
            Set<TargetLanguage> initially, BiFunction<String, Node, Dialog<ButtonType>> dialogs) {
        VBox form = new VBox(10);
        Dialog<ButtonType> dialog = dialogs.apply(tr("Which language is the game in?"), form);
        ButtonType confirm = new ButtonType(tr("Choose a folder…"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(confirm, new ButtonType(tr("Cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
        Button confirmButton = (Button) dialog.getDialogPane().lookupButton(confirm);
        // Enter would otherwise toggle the box that has the focus.
        form.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                confirmButton.fire();
            }
        });

        Set<TargetLanguage> chosen = EnumSet.noneOf(TargetLanguage.class);
        for (TargetLanguage language : TargetLanguage.values()) {
            CheckBox box = Controls.identified("language-" + language, new CheckBox(title(language)));
            box.setSelected(initially.contains(language));
            box.selectedProperty().subscribe(selected -> {
                if (selected) {
                    chosen.add(language);
                } else {
                    chosen.remove(language);
                }
                confirmButton.setDisable(chosen.isEmpty());
            });
            form.getChildren().add(box);
        }
        form.getChildren()
                .add(Controls.paragraph(
                        tr(
                                "The export writes source in each language that you choose. For Unity, choose only C#: a Java file in Assets breaks an Android build."),
                        "help"));
        return dialog.showAndWait().equals(Optional.of(confirm)) ? Optional.of(chosen) : Optional.empty();
    }

    private static String title(TargetLanguage language) {
        return switch (language) {
            case JAVA -> tr("Java, for libGDX or any JVM game");
            case CSHARP -> tr("C#, for Unity");
            case TYPESCRIPT -> tr("TypeScript, for Cocos or the web");
        };
    }
}
