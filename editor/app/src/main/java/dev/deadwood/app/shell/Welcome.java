package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.OpenProject;
import dev.deadwood.app.model.Settings;
import dev.deadwood.tools.model.workingcopy.Template;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the window shows while no project is open. */
final class Welcome extends VBox {
    Welcome(OpenProject openProject, Settings settings) {
        getStyleClass().add("empty-state");
        HBox buttons = new HBox(
                8,
                Controls.identified(
                        "new-project",
                        Controls.styled(Controls.button(tr("New project…"), openProject::create), Styles.ACCENT)),
                Controls.button(tr("Open project…"), openProject::choose),
                Controls.button(tr("Open a recording…"), openProject::chooseRecording));
        buttons.setAlignment(Pos.CENTER);
        ImageView logo = new ImageView(EditorWindow.icon());
        logo.setFitWidth(96);
        logo.setFitHeight(96);
        HBox samples = new HBox(12);
        samples.setAlignment(Pos.CENTER);
        Stream.of(Template.KEEP, Template.VILLAGE, Template.PATROL, Template.HORDE)
                .forEach(sample -> samples.getChildren().add(card(sample, openProject)));
        getChildren()
                .addAll(
                        logo,
                        Controls.styled(new Label("Deadwood"), Styles.TITLE_1),
                        Controls.paragraph(tr("Draw a creature's brain, and watch it live."), "help"),
                        buttons,
                        Controls.paragraph(tr("Or copy a sample to a folder of your own:"), "help"),
                        samples);
        settings.recent()
                .forEach(folder -> getChildren()
                        .add(Controls.styled(
                                Controls.button(folder.toString(), () -> openProject.open(folder)), Styles.FLAT)));
    }

    private static Button card(Template sample, OpenProject openProject) {
        Button card =
                Controls.styled(Controls.button(tr(sample.description()), () -> openProject.create(sample)), "sample");
        card.setGraphic(Controls.styled(new Label(tr(sample.title())), "subject"));
        return card;
    }
}
