package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.canvas.TreeView;
import dev.deadwood.app.form.PendingText;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.FileTitles;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.panel.FileForm;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.javafx.FontIcon;

/** The open files, each in the view that suits it: in a tab or, for a tree, perhaps in a window of its own. */
final class FileTabs extends StackPane {
    private final ProjectModel model;
    private final Dialogs dialogs;
    private final FileActions files;
    private final TreeCanvas.Surroundings around;
    private final TabPane pane = Controls.styled(new TabPane(), Styles.DENSE);
    private final Map<String, Open> open = new HashMap<>();
    private final Map<String, PanelWindow> windows = new HashMap<>();
    private final EditorWindow main;
    private final VBox empty;
    private boolean syncing;

    /** {@code faults} are the reasons why the file cannot be read; a change in them calls for another view. */
    private record Open(Tab tab, Node view, Subscription following, List<Problem> faults) {}

    FileTabs(EditorWindow main, ProjectModel model, FileActions files, TreeCanvas.Surroundings around) {
        this.main = main;
        this.model = model;
        this.dialogs = main.dialogs;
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
                model.open((String) tab.getUserData());
            }
        });
        activateOnUse(pane, () -> selected().map(each -> (String) each.tab().getUserData()));
        model.tabs.subscribe(this::sync);
        model.revision.subscribe(any -> sync());
        model.active.subscribe((old, path) -> {
            boolean hadFocus = isFocusWithin();
            boolean hasOnlyMoved = model.project.get().file(old).isEmpty()
                    && model.pathAfterLastEdit(old).equals(path);
            sync();
            front().ifPresent(TreeView::shown);
            if (hadFocus || !hasOnlyMoved) {
                focusFront();
            }
        });
    }

    /** The tree in front, if a tree is. */
    Optional<TreeView> front() {
        return Optional.ofNullable(open.get(model.active.get()))
                .map(Open::view)
                .filter(TreeView.class::isInstance)
                .map(TreeView.class::cast);
    }

    /** Called on each frame. */
    void pulse() {
        Stream.concat(selected().stream(), windows.keySet().stream().map(open::get))
                .toList()
                .forEach(each -> {
                    if (each.view() instanceof TreeView tree) {
                        tree.pulse();
                    } else if (each.view() instanceof FileForm form) {
                        form.pulse();
                    }
                });
    }

    void focusFront() {
        Open front = open.get(model.active.get());
        if (front == null) {
            return;
        }
        // A new tab's content is not in the scene until the pane has been styled.
        pane.applyCss();
        if (front.view() instanceof TreeView tree) {
            tree.canvas.requestFocus();
        } else if (!front.view().isFocusWithin()) {
            // Or the focus would fall to the browser, where Delete deletes the file.
            front.view().requestFocus();
        }
    }

    /** The paths of the files that are in windows of their own. */
    Set<String> detached() {
        return Set.copyOf(windows.keySet());
    }

    /** Moves an open file to a window of its own, or back to its tab. */
    void toggleWindow(String path) {
        PanelWindow window = windows.remove(path);
        if (window == null) {
            windows.put(path, newWindow());
        } else {
            window.close();
        }
        model.active.set(path);
        sync();
        focusFront();
    }

    /** Raises the window of the file in front, if it has one. */
    void raiseFront() {
        Optional.ofNullable(windows.get(model.active.get())).ifPresent(window -> window.frame.stage.toFront());
    }

    void closeWindows() {
        windows.values().forEach(PanelWindow::close);
        windows.clear();
    }

    private PanelWindow newWindow() {
        PanelWindow window = new PanelWindow(main, "canvas");
        Supplier<Optional<String>> path = () -> windows.keySet().stream()
                .filter(each -> windows.get(each) == window)
                .findFirst();
        window.onClose(() -> path.get().ifPresent(this::toggleWindow));
        activateOnUse(window.frame.border, path);
        return window;
    }

    /** Commands act on the active file, so with several on show, that must be the one that is clicked or typed in. */
    private void activateOnUse(Node holder, Supplier<Optional<String>> path) {
        holder.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> path.get().ifPresent(model.active::set));
        holder.addEventFilter(KeyEvent.KEY_PRESSED, event -> path.get().ifPresent(model.active::set));
    }

    private Optional<Open> selected() {
        return Optional.ofNullable(pane.getSelectionModel().getSelectedItem())
                .map(tab -> open.get((String) tab.getUserData()));
    }

    private void sync() {
        SourceProject project = model.project.get();
        if (project != model.workingCopy().project()) {
            // The model is still taking in an edit, and will say when it has.
            return;
        }
        syncing = true;
        dropOutdated(project);
        int index = 0;
        for (SourceFile file :
                model.tabs.stream().flatMap(path -> project.file(path).stream()).toList()) {
            Open each = open.computeIfAbsent(file.path(), path -> make(file));
            PanelWindow window = windows.get(file.path());
            Tab tab = each.tab();
            tab.setText(title(project, file));
            if (window != null) {
                pane.getTabs().remove(tab);
                tab.setContent(null);
                window.show(tab.getText(), each.view());
                continue;
            }
            tab.setContent(each.view());
            if (!pane.getTabs().contains(tab)) {
                pane.getTabs().add(Math.min(index, pane.getTabs().size()), tab);
            }
            if (file.path().equals(model.active.get())) {
                pane.getSelectionModel().select(tab);
            }
            index++;
        }
        empty.setVisible(pane.getTabs().isEmpty());
        syncing = false;
    }

    /** Drops the views of files that have been closed, moved, broken or mended. A window stays open for its file's next view. */
    private void dropOutdated(SourceProject project) {
        for (Map.Entry<String, Open> each : Map.copyOf(open).entrySet()) {
            String path = each.getKey();
            boolean isSame = project.file(path)
                    .filter(file -> file.problems().equals(each.getValue().faults()))
                    .isPresent();
            if (model.tabs.contains(path) && isSame) {
                continue;
            }
            each.getValue().following().unsubscribe();
            pane.getTabs().remove(each.getValue().tab());
            open.remove(path);
            PanelWindow window = windows.remove(path);
            String now = project.file(path).isPresent() ? path : model.pathAfterLastEdit(path);
            if (window != null && model.tabs.contains(now)) {
                windows.put(now, window);
            } else if (window != null) {
                window.close();
            }
        }
    }

    private String title(SourceProject project, SourceFile file) {
        String qualifier = FileTitles.qualifier(project, file);
        return FileTitles.name(file.path(), file.kind())
                + (qualifier.isEmpty() ? "" : " (" + qualifier + ")")
                + (model.workingCopy().isUnsaved(file.path()) ? " •" : "");
    }

    private ContextMenu menuOf(SourceFile file) {
        String path = file.path();
        List<Command> commands = new ArrayList<>(List.of(
                Command.of(tr("Close this tab"), "", () -> main.afterTyping(() -> model.closeTab(path))),
                Command.of(
                        tr("Close the other tabs"),
                        "",
                        () -> main.afterTyping(() -> List.copyOf(model.tabs).stream()
                                .filter(other -> !other.equals(path) && !windows.containsKey(other))
                                .forEach(model::closeTab)))));
        if (ProjectModel.isReadableTree(file)) {
            commands.add(Command.of(tr("Show this canvas in a window of its own"), "", () -> toggleWindow(path)));
        }
        return new ContextMenu(new CommandMenu("", List.of(commands)).items().toArray(MenuItem[]::new));
    }

    private Open make(SourceFile file) {
        Tab tab = new Tab();
        tab.setUserData(file.path());
        tab.setGraphic(Controls.explain(new FontIcon(Icons.of(file.kind())), file.path()));
        tab.setContextMenu(menuOf(file));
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
        return new Open(tab, tab.getContent(), following, file.problems());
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
                                () -> dialogs.showDocument(ProjectFolder.resolve(
                                        model.workingCopy().folder(), file.path()))));
        return page;
    }
}
