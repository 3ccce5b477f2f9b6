package dev.deadwood.app.death;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.DeathModel;
import dev.deadwood.app.model.ProjectModel;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The close-up of the death config in front, with its switches. */
public final class CloseUpPanel extends VBox {
    private final DeathModel death;
    private final CloseUpView picture;
    private final ComboBox<String> victims =
            Controls.identified("victim", Controls.styled(new ComboBox<>(), Styles.SMALL));
    private final Label notice = Controls.paragraph("", "doubt");

    public CloseUpPanel(ProjectModel model) {
        death = model.death;
        picture = new CloseUpView(death, model.assets);
        picture.prefHeightProperty().bind(widthProperty());
        victims.setOnAction(event -> Optional.ofNullable(victims.getValue())
                .filter(name -> !name.equals(death.victim()))
                .ifPresent(death.creature::set));
        VBox below = Controls.styled(
                new VBox(
                        new FlowPane(
                                6,
                                6,
                                Controls.segments(
                                        List.of(tr("Killed"), tr("Suicide")),
                                        "cause",
                                        death.suicide.map(on -> on ? 1 : 0),
                                        index -> death.suicide.set(index == 1)),
                                victims),
                        notice,
                        Controls.paragraph(
                                tr(
                                        "It dies on a slope beside a fence, and a passer-by then walks into the body. Drag the timeline's handles to change it, or press beside them to hold the picture."),
                                "help")),
                "inspector");
        getChildren().addAll(Controls.header(tr("Close-up")), picture, below);
        VBox.setMargin(below, new Insets(8, 0, 0, 0));
        setMinSize(0, 0);
        death.closeUp.subscribe(now -> refresh());
        death.errors.subscribe((old, now) -> refresh());
    }

    /** Called on each frame. */
    public void pulse(double seconds) {
        if (isVisible()) {
            death.advance(seconds);
            picture.pulse();
        }
    }

    private void refresh() {
        if (!victims.getItems().equals(death.users())) {
            victims.getItems().setAll(death.users());
        }
        victims.setValue(death.victim().isEmpty() ? null : death.victim());
        Controls.show(victims, !death.users().isEmpty());
        notice.setText(death.errors.get().stream()
                .findFirst()
                .map(error -> tr("Running the last good version: {0}", error.message()))
                .orElse(remark(death)));
        Controls.show(notice, !notice.getText().isEmpty());
    }

    private static String remark(DeathModel death) {
        if (death.users().isEmpty()) {
            return tr("No creature dies by this config yet, so a dummy stands in.");
        }
        return death.isInstant() ? tr("There is nothing to see, since Instant removal on suicide is on.") : "";
    }
}
