package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.death.DeathTimeline;
import dev.deadwood.app.form.FormPane;
import dev.deadwood.app.form.FormView;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.DeathModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.SpawnZone;
import dev.deadwood.tools.model.form.Forms;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The tab of a file that is edited as a form. A death config's has its timeline above. */
public final class FileForm extends VBox {
    private final ProjectModel model;
    private final SourceFile file;
    private final FormView form;
    private final FormPane pane;
    private final Optional<DeathTimeline> timeline;
    private final HBox actions = Controls.line();
    private final Optional<Button> useRule;

    public FileForm(
            ProjectModel model,
            Dialogs dialogs,
            FileActions files,
            SourceFile file,
            ObservableValue<CanvasColors> colors) {
        this.model = model;
        this.file = file;
        action(FileFormat.CREATURE, "place-one", tr("Place one in the world"), () -> files.place(file.name()));
        useRule = action(FileFormat.SPAWN, "use-rule", tr("Use it in the world"), () -> files.useRule(file.name()));
        action(WorldSchema.KIND, "edit-world", tr("Edit its map"), () -> {
            model.preview.world.set(file.path());
            model.preview.editingWorld.set(true);
        });
        action(ScenarioSchema.KIND, "watch-scenario", tr("Watch it"), () -> {
            model.preview.openScenario(
                    file.path(),
                    model.activeFile()
                            .map(now -> (int) ScenarioSchema.SEED.number(now.json()))
                            .orElse(0),
                    0);
            model.preview.playing.set(true);
        });
        action(
                ScenarioSchema.KIND,
                "run-scenario",
                tr("Run it"),
                () -> model.scenarios.run(model.activeFile().stream().toList()));
        action(FileFormat.SPAWN, "draw-area", tr("Draw its area"), () -> files.drawArea(file.path()));
        form = new FormView(model, dialogs);

        pane = Controls.growing(new FormPane(Controls.styled(new VBox(form), "page"), form));
        timeline = Optional.of(file).filter(DeathModel::isDeath).map(any -> new DeathTimeline(model.death, colors));
        getChildren()
                .addAll(
                        Controls.styled(
                                Controls.line(Controls.growing(pane.search), Controls.spacer(), actions), "form-bar"),
                        pane);
        timeline.ifPresent(view -> getChildren().add(1, view));
        PictureDrop.install(this, model);
        /* Or the tab pane would take the focus from whatever was clicked. */
        setOnMousePressed(Event::consume);
    }

    /** Follows the model until the result is unsubscribed. */
    public Subscription follow() {
        return Subscription.combine(
                model.project.subscribe(now -> refresh()),
                model.problems.subscribe((old, now) -> refresh()),
                model.active.subscribe((old, now) -> refresh()),
                model.preview.world.subscribe((old, now) -> refresh()),
                model.death.closeUp.subscribe(now -> timeline.ifPresent(DeathTimeline::refresh)),
                model.death.suicide.subscribe(now -> timeline.ifPresent(DeathTimeline::refresh)),
                model.revealed.subscribe((old, at) -> {
                    if (model.active.get().equals(file.path()) && !at.equals(Pointer.TOP)) {
                        Platform.runLater(() -> reveal(at));
                    }
                }));
    }

    /** Called on each frame while the tab is in front. */
    public void pulse() {
        timeline.ifPresent(DeathTimeline::pulse);
    }

    /** A tab that is not in front catches up when it comes there. */
    private void refresh() {
        SourceProject project = model.workingCopy().project();
        if (project.file(file.path()).isEmpty() || !model.active.get().equals(file.path())) {
            return;
        }
        form.show(file.path(), "", Forms.ofFile(project, file.path()));
        timeline.ifPresent(DeathTimeline::refresh);
        useRule.ifPresent(button -> Controls.show(
                button,
                project.file(model.preview.world.get()).isPresent()
                        && !SpawnZone.isUsed(project, model.preview.world.get(), file.name())));
    }

    private Optional<Button> action(FileFormat kind, String id, String text, Runnable action) {
        if (!file.kind().equals(kind)) {
            return Optional.empty();
        }
        Button button = Controls.identified(id, Controls.styled(Controls.button(text, action), Styles.SMALL));
        button.setMinWidth(USE_PREF_SIZE);
        actions.getChildren().add(button);
        return Optional.of(button);
    }

    private void reveal(Pointer at) {
        form.focus(at).ifPresent(pane::scrollTo);
    }
}
