package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.form.FormView;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.document.Pointer;
import dev.deadwood.tools.form.Forms;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The tab of a file that is edited as a form. */
public final class FileForm extends VBox {
    private final ProjectModel model;
    private final String path;
    private final FormView form;
    private final ScrollPane scroller;

    public FileForm(ProjectModel model, Dialogs dialogs, FileActions files, ProjectFile file) {
        this.model = model;
        this.path = file.path();
        form = new FormView(model, dialogs, true);
        form.setMaxWidth(620);
        scroller = Controls.scrolling(Controls.styled(new VBox(form), "page"));
        HBox header = Controls.header(path);
        if (file.kind().equals(FileKind.CREATURE)) {
            header.getChildren()
                    .add(Controls.styled(
                            Controls.button(tr("Place one in the world"), () -> files.place(file.name())),
                            Styles.SMALL));
        }
        getChildren().addAll(header, scroller);
        // Or the tab pane would take the focus from whatever was clicked.
        setOnMousePressed(Event::consume);
    }

    /** Follows the model until the result is unsubscribed. */
    public Subscription follow() {
        return Subscription.combine(
                model.project.subscribe(now -> refresh()),
                model.problems.subscribe((old, now) -> refresh()),
                model.revealed.subscribe((old, at) -> {
                    if (model.active.get().equals(path) && !at.equals(Pointer.TOP)) {
                        Platform.runLater(() -> reveal(at));
                    }
                }));
    }

    private void refresh() {
        Project project = model.workspace().project();
        if (project.file(path).isPresent()) {
            form.show(path, "", Forms.ofFile(project, path));
        }
    }

    private void reveal(Pointer at) {
        form.focus(at).ifPresent(view -> {
            scroller.applyCss();
            scroller.layout();
            scroller.setVvalue(view.getLayoutY() / Math.max(1, form.getHeight()));
        });
    }
}
