package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Desk;
import dev.deadwood.app.model.Settings;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the window shows while no project is open. */
final class Welcome extends VBox {
    Welcome(Desk desk, Settings settings) {
        getStyleClass().add("empty-state");
        HBox buttons = new HBox(
                8,
                Controls.identified(
                        "new-project",
                        Controls.styled(Controls.button(tr("New project…"), desk::create), Styles.ACCENT)),
                Controls.button(tr("Open project…"), desk::choose));
        buttons.setAlignment(Pos.CENTER);
        getChildren()
                .addAll(
                        Controls.styled(new Label("Deadwood"), Styles.TITLE_1),
                        Controls.paragraph(tr("Draw a creature's brain, and watch it live."), "help"),
                        buttons);
        settings.recent()
                .forEach(folder -> getChildren()
                        .add(Controls.styled(
                                Controls.button(folder.toString(), () -> desk.open(folder)), Styles.FLAT)));
    }
}
