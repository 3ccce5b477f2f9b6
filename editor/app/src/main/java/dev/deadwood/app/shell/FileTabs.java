package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.canvas.TreeView;
import dev.deadwood.app.form.PendingText;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.panel.FileForm;
import dev.deadwood.app.panel.FilesPanel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.javafx.FontIcon;

/** The open files, each in the view that suits it. */
final class FileTabs extends StackPane {
    private final ProjectModel model;
    private final Dialogs dialogs;
    private final FileActions files;
    private final TreeCanvas.Surroundings around;
    private final TabPane pane = Controls.styled(new TabPane(), Styles.DENSE);
    private final Map<String, Open> open = new HashMap<>();
    private final VBox empty;
    private boolean syncing;

    /** {@code faults} are the reasons why the file cannot be read; a change in them calls for another view. */
    private record Open(Tab tab, Subscription following, List<Problem> faults) {}

    FileTabs(ProjectModel model, Dialogs dialogs, FileActions files, TreeCanvas.Surroundings around) {
        this.model = model;
        this.dialogs = dialogs;
        this.files = files;
        this.around = around;
        Command create = files.creators().get(0);
        empty = Controls.styled(
                new VBox(
                        Controls.paragraph(
                                tr(
                                        "Open a file from the list, or start with a creature. It comes with a brain and a place in the world."),
                                "help"),
                        Controls.identified(
                                "first-creature",
                                Controls.styled(Controls.button(create.title(), create::run), Styles.ACCENT))),
                "empty-state");
        getChildren().addAll(pane, empty);
        setMinSize(0, 0);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setFocusTraversable(false);
        pane.getSelectionModel().selectedItemProperty().subscribe((old, tab) -> {
            if (tab != null && !syncing) {
                model.active.set((String) tab.getUserData());
            }
        });
        model.tabs.subscribe(this::sync);
        model.revision.subscribe(any -> sync());
        model.active.subscribe((old, path) -> {
            sync();
            front().ifPresent(TreeView::shown);
            focusFront();
        });
    }

    /** The tree in front, if a tree is. */
    Optional<TreeView> front() {
        return Optional.ofNullable(open.get(model.active.get()))
                .map(each -> each.tab().getContent())
                .filter(TreeView.class::isInstance)
                .map(TreeView.class::cast);
    }

    /** Called on each frame. */
    void pulse() {
        front().ifPresent(TreeView::pulse);
        if (open.containsKey(model.active.get())
                && open.get(model.active.get()).tab().getContent() instanceof FileForm form) {
            form.pulse();
        }
    }

    void focusFront() {
        front().ifPresent(view -> {
            // A new tab's content is not in the scene until the pane has been styled.
            pane.applyCss();
            view.canvas.requestFocus();
        });
    }

    private void sync() {
        syncing = true;
        SourceProject project = model.workspace().project();
        for (Map.Entry<String, Open> each : List.copyOf(open.entrySet())) {
            if (!model.tabs.contains(each.getKey())
                    || project.file(each.getKey())
                            .filter(file ->
                                    file.problems().equals(each.getValue().faults()))
                            .isEmpty()) {
                each.getValue().following().unsubscribe();
                pane.getTabs().remove(each.getValue().tab());
                open.remove(each.getKey());
            }
        }
        for (SourceFile file :
                model.tabs.stream().flatMap(path -> project.file(path).stream()).toList()) {
            Tab tab = open.computeIfAbsent(file.path(), path -> make(file)).tab();
            tab.setText(FilesPanel.title(file.path(), file.kind())
                    + (model.workspace().isUnsaved(file.path()) ? " •" : ""));
            if (!pane.getTabs().contains(tab)) {
                pane.getTabs()
                        .add(
                                Math.min(
                                        model.tabs.indexOf(file.path()),
                                        pane.getTabs().size()),
                                tab);
            }
            if (file.path().equals(model.active.get())) {
                pane.getSelectionModel().select(tab);
            }
        }
        empty.setVisible(open.isEmpty());
        syncing = false;
    }

    private Open make(SourceFile file) {
        Tab tab = new Tab();
        tab.setUserData(file.path());
        tab.setGraphic(new FontIcon(Icons.of(file.kind())));
        tab.setOnCloseRequest(event -> {
            event.consume();
            PendingText.commit(getScene());
            model.closeTab(file.path());
        });
        Subscription following = Subscription.EMPTY;
        if (file.source() == null) {
            tab.setContent(unreadable(file));
        } else if (file.kind().equals(FileFormat.TREE)) {
            TreeView view = new TreeView(new TreeActions(model.tree(file.path()), dialogs), files, around);
            tab.setContent(view);
            following = view.follow();
        } else {
            FileForm form = new FileForm(model, dialogs, files, file, around.colors());
            tab.setContent(form);
            following = form.follow();
        }
        return new Open(tab, following, file.problems());
    }

    private Node unreadable(SourceFile file) {
        VBox page = Controls.styled(
                new VBox(Controls.paragraph(tr("{0} cannot be read", file.path()), "subject")), "empty-state");
        file.problems()
                .forEach(problem -> page.getChildren()
                        .add(Controls.paragraph(
                                tr("Line {0}: {1} {2}", problem.place().line(), problem.message(), problem.hint()),
                                "mistake")));
        page.getChildren()
                .addAll(
                        Controls.paragraph(
                                tr("Deadwood leaves it as it is, and loads it as soon as it is fixed."), "help"),
                        Controls.button(
                                tr("Open it in a text editor"),
                                () -> dialogs.showDocument(
                                        ProjectFolder.resolve(model.workspace().folder(), file.path()))));
        return page;
    }
}
