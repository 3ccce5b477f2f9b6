package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Filters;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.BrowserModel;
import dev.deadwood.app.model.BrowserRow;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The project browser: its folders and files, with a filter. */
public final class FilesPanel extends VBox {
    private static final double INDENT = 12;
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");

    private final ProjectModel model;
    private final BrowserModel browser;
    private final TextField filter = Filters.field("files-filter", tr("Filter files"));
    private final ListView<BrowserRow> list = Controls.identified("file-list", Controls.list(this::view));
    private final FileCommands commands;
    private final ContextMenu menu = new ContextMenu();
    private final FileDrag drag;

    /** {@code focusEditor} moves the keyboard to the file that is in front. */
    public FilesPanel(ProjectModel model, FileActions files, Dialogs dialogs, Runnable focusEditor) {
        this.model = model;
        browser = new BrowserModel(model);
        commands = new FileCommands(model, files, dialogs, this::selected, this::followTo, focusEditor);
        drag = new FileDrag(list, commands::movable, commands::move, browser::toggle);
        drag.target.subscribe((old, now) -> {
            list.pseudoClassStateChanged(DROP_TARGET, now.equals(Optional.of("")));
            list.lookupAll(".file-row").forEach(this::markTarget);
        });
        setId("files");
        getChildren()
                .addAll(
                        Controls.header(tr("Project"), addButton(files)),
                        Controls.styled(new HBox(Controls.growing(filter)), "filter"),
                        Controls.growing(new StackPane(list, drag.overlay)));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setPlaceholder(Controls.paragraph(tr("No file matches."), "help"));
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            menu.hide();
            if (event.isSecondaryButtonDown() && !Controls.isOnRow(event)) {
                list.getSelectionModel().clearSelection();
            }
        });
        list.setOnMouseClicked(this::click);
        list.setOnContextMenuRequested(event -> {
            menu.getItems().setAll(commands.menu().usable().items());
            menu.show(list, event.getScreenX(), event.getScreenY());
        });
        // On the panel, so that it comes before the list's own keys.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean handled = event.getTarget() == list ? pressInList(event) : pressInFilter(event);
            if (handled) {
                event.consume();
            }
        });
        list.addEventHandler(KeyEvent.KEY_TYPED, this::typeInList);
        browser.filter.bind(filter.textProperty());
        browser.rows.subscribe(this::show);
        filter.textProperty().subscribe((old, text) -> list.scrollTo(0));
        model.active.subscribe(this::showActive);
    }

    /** What can be done to the selected lines, with the keys that work while the browser has the focus. */
    public CommandMenu commands() {
        return commands.menu();
    }

    public void focusFilter() {
        filter.requestFocus();
    }

    private MenuButton addButton(FileActions files) {
        MenuButton add = Controls.styled(
                new MenuButton("", new FontIcon(MaterialDesignP.PLUS)), Styles.FLAT, "tool", "no-arrow");
        add.setId("add-file");
        add.setFocusTraversable(false);
        add.getItems()
                .setAll(new CommandMenu(
                                "", List.of(files.creators(commands::selectedFolder), List.of(commands.newFolder())))
                        .items());
        add.getItems().forEach(item -> item.setAccelerator(null));
        return Controls.explain(add, tr("New file or folder"));
    }

    private List<BrowserRow> selected() {
        return List.copyOf(list.getSelectionModel().getSelectedItems());
    }

    /** Keeps the same lines selected, wherever an edit has taken them. */
    private void show(List<BrowserRow> rows) {
        Set<String> ids = selected().stream()
                .flatMap(row -> Stream.of(row.id(), model.pathAfterLastEdit(row.id())))
                .collect(Collectors.toSet());
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(rows);
        int[] indexes = IntStream.range(0, rows.size())
                .filter(index -> ids.contains(rows.get(index).id()))
                .toArray();
        if (indexes.length > 0) {
            list.getSelectionModel().selectIndices(indexes[0], indexes);
        }
    }

    private void showActive(String path) {
        if (selected().stream().noneMatch(row -> row.path().equals(path))) {
            browser.unfoldTo(path);
            select(path);
        }
    }

    private void followTo(String from, String to) {
        browser.keepFolds(from, to);
        select(to);
    }

    private void select(String id) {
        list.getSelectionModel().clearSelection();
        indexOf(row -> row.id().equals(id)).ifPresent(this::select);
    }

    private void select(int index) {
        list.getSelectionModel().clearAndSelect(index);
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(index);
        } else {
            list.scrollTo(Math.max(0, index - 3));
        }
    }

    private OptionalInt indexOf(Predicate<BrowserRow> wanted) {
        return IntStream.range(0, list.getItems().size())
                .filter(index -> wanted.test(list.getItems().get(index)))
                .findFirst();
    }

    /** A click opens a file but leaves the keyboard here; a double click takes it along. */
    private void click(MouseEvent event) {
        BrowserRow row = FileDrag.rowAt(list, event).orElse(null);
        boolean isPlain = event.getButton() == MouseButton.PRIMARY && !event.isShiftDown() && !event.isShortcutDown();
        if (row == null || !isPlain || drag.hasDragged()) {
            return;
        }
        select(row.id());
        boolean onArrow = Controls.selfAndAncestors(event.getTarget())
                .anyMatch(node -> node.getStyleClass().contains("fold"));
        if (row.kind() == BrowserRow.Kind.FOLDER || (onArrow && row.fold() != BrowserRow.Fold.NONE)) {
            browser.toggle(row);
        } else if (event.getClickCount() > 1) {
            commands.open(row);
        } else if (row.format() != null) {
            model.open(row.path());
            list.requestFocus();
        }
    }

    private boolean pressInFilter(KeyEvent event) {
        OptionalInt firstFile = indexOf(row -> row.kind() != BrowserRow.Kind.FOLDER);
        switch (event.getCode()) {
            case DOWN -> {
                list.requestFocus();
                if (!list.getItems().isEmpty()) {
                    select(filter.getText().isBlank() ? 0 : firstFile.orElse(0));
                }
            }
            case ENTER ->
                firstFile.ifPresent(index -> commands.open(list.getItems().get(index)));
            case ESCAPE -> filter.clear();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean pressInList(KeyEvent event) {
        BrowserRow row = list.getSelectionModel().getSelectedItem();
        KeyCode code = event.getCode();
        if (code == KeyCode.ESCAPE) {
            if (!drag.cancel()) {
                filter.clear();
            }
        } else if (row != null && (code == KeyCode.LEFT || code == KeyCode.RIGHT)) {
            stepSideways(row, code == KeyCode.RIGHT);
        } else if (row != null && code == KeyCode.ENTER && row.kind() == BrowserRow.Kind.FOLDER) {
            browser.toggle(row);
        } else {
            Optional<Command> command = commands.menu()
                    .commands()
                    .filter(each -> each.keys() != null && each.keys().match(event))
                    .findFirst();
            command.ifPresent(Command::run);
            return command.isPresent();
        }
        return true;
    }

    /** Right unfolds a line or goes into it. Left folds it or goes out to the line that holds it. */
    private void stepSideways(BrowserRow row, boolean right) {
        int index = list.getSelectionModel().getSelectedIndex();
        if (row.fold() == (right ? BrowserRow.Fold.CLOSED : BrowserRow.Fold.OPEN)) {
            browser.toggle(row);
        } else if (right && row.fold() == BrowserRow.Fold.OPEN) {
            select(Math.min(index + 1, list.getItems().size() - 1));
        } else if (!right && row.depth() > 0) {
            while (list.getItems().get(index).depth() >= row.depth()) {
                index--;
            }
            select(index);
        }
    }

    private void typeInList(KeyEvent event) {
        String typed = event.getCharacter();
        if (!event.isShortcutDown()
                && !event.isAltDown()
                && !typed.isEmpty()
                && Character.isLetterOrDigit(typed.charAt(0))) {
            filter.requestFocus();
            filter.setText(typed);
            filter.end();
        }
    }

    private Node view(BrowserRow row) {
        StackPane fold = Controls.styled(new StackPane(), "fold");
        if (row.fold() != BrowserRow.Fold.NONE) {
            fold.getChildren()
                    .add(new FontIcon(
                            row.fold() == BrowserRow.Fold.OPEN
                                    ? MaterialDesignC.CHEVRON_DOWN
                                    : MaterialDesignC.CHEVRON_RIGHT));
        }
        HBox.setMargin(fold, new Insets(0, 0, 0, row.depth() * INDENT));
        Label name = new Label(row.title() + (row.unsaved() ? " •" : ""), new FontIcon(iconOf(row)));
        StackPane alert = Controls.styled(
                new StackPane(Controls.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE), "error")), "alert");
        Controls.show(alert, row.broken());
        // The name gets the room first, and the word at the right shows only if it fits in what is left.
        Label word = Controls.firm(row.detail(), "help");
        StackPane detail = Controls.growing(Controls.styled(new StackPane(word), "detail"));
        word.visibleProperty()
                .bind(detail.widthProperty().greaterThan(word.widthProperty().add(4)));
        HBox line = Controls.styled(new HBox(fold, name, alert, detail), "file-row");
        line.setUserData(row.id());
        markTarget(line);
        return Controls.explain(
                line, row.kind() == BrowserRow.Kind.PART ? row.detail() + ": " + row.path() : row.path());
    }

    private void markTarget(Node line) {
        line.pseudoClassStateChanged(DROP_TARGET, drag.target.get().equals(Optional.of(line.getUserData())));
    }

    private static Ikon iconOf(BrowserRow row) {
        if (row.format() != null) {
            return Icons.of(row.format());
        }
        return row.kind() == BrowserRow.Kind.FOLDER ? MaterialDesignF.FOLDER_OUTLINE : Icons.ofOtherFile(row.path());
    }
}
