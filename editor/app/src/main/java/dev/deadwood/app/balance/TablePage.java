package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.FileTitles;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TableModel;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.table.NumberTable;
import dev.deadwood.tools.model.table.TableSelection;
import dev.deadwood.tools.run.sweep.Tunable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.spreadsheet.GridBase;
import org.controlsfx.control.spreadsheet.GridChange;
import org.controlsfx.control.spreadsheet.SpreadsheetCell;
import org.controlsfx.control.spreadsheet.SpreadsheetCellType;
import org.controlsfx.control.spreadsheet.SpreadsheetView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The numbers of all creatures, or of all items, as a spreadsheet. Its first column has the names. */
final class TablePage extends VBox {
    private static final String INHERITED = "inherited";
    private static final double ROW_HEIGHT = 26;

    private final ProjectModel model;
    private final Dialogs dialogs;
    private final TableModel tableModel;
    private final Sheet sheet = new Sheet();
    private @Nullable NumberTable shown;

    TablePage(String id, ProjectModel model, Dialogs dialogs, Function<SourceProject, NumberTable> maker) {
        this.model = model;
        this.dialogs = dialogs;
        tableModel = new TableModel(model, maker);
        TextField filter = Controls.identified(id + "-filter", Controls.styled(new TextField(), Styles.SMALL));
        filter.setPromptText(tr("Filter"));
        filter.textProperty().bindBidirectional(tableModel.filter);
        CommandMenu commands = commands();
        sheet.setId(id);
        sheet.setShowRowHeader(false);
        sheet.setContextMenu(new ContextMenu(commands.items().toArray(MenuItem[]::new)));
        sheet.getContextMenu()
                .setOnShowing(
                        event -> CommandMenu.refresh(sheet.getContextMenu().getItems(), true));
        sheet.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> commands.commands()
                        .filter(command ->
                                command.keys() != null && command.keys().match(event) && sheet.getEditingCell() == null)
                        .forEach(command -> {
                            event.consume();
                            command.run();
                        }));
        getChildren()
                .addAll(
                        Controls.styled(
                                new HBox(
                                        filter,
                                        Controls.iconButton(
                                                MaterialDesignS.SORT_ASCENDING,
                                                tr("Sort by this column, least first"),
                                                () -> sort(false)),
                                        Controls.iconButton(
                                                MaterialDesignS.SORT_DESCENDING,
                                                tr("Sort by this column, greatest first"),
                                                () -> sort(true)),
                                        tool(tr("Fill down"), MaterialDesignA.ARROW_COLLAPSE_DOWN, this::fillDown),
                                        tool(tr("Scale…"), MaterialDesignP.PERCENT_OUTLINE, this::scale),
                                        Controls.spacer(),
                                        tool(
                                                tr("Export CSV…"),
                                                MaterialDesignE.EXPORT,
                                                () -> tableModel.export(dialogs)),
                                        tool(
                                                tr("Import CSV…"),
                                                MaterialDesignI.IMPORT,
                                                () -> tableModel.importFile(dialogs))),
                                "panel-header"),
                        Controls.growing(sheet));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing them whole on each frame would be slow.
    void pulse() {
        NumberTable table = tableModel.table();
        if (table == shown) {
            return;
        }
        if (shown == null
                || !shown.columns().equals(table.columns())
                || shown.rows().size() != table.rows().size()) {
            makeGrid(table);
        }
        shown = table;
        for (int row = 0; row < table.rows().size(); row++) {
            List<SpreadsheetCell> cells = sheet.getGrid().getRows().get(row);
            show(cells.get(0), table.rows().get(row).name(), false);
            cells.get(0).setEditable(false);
            for (int column = 0; column < table.columns().size(); column++) {
                NumberTable.Cell cell = table.rows().get(row).cells().get(column);
                show(cells.get(column + 1), cell.text(), !cell.isOwn());
            }
        }
    }

    private CommandMenu commands() {
        BooleanSupplier isOne = () -> selection().cells().size() == 1;
        return new CommandMenu(
                "",
                List.of(
                        List.of(
                                Command.of(tr("Copy"), "Shortcut+C", sheet::copyClipboard),
                                Command.of(tr("Paste"), "Shortcut+V", sheet::pasteClipboard)),
                        List.of(
                                Command.of(tr("Fill down"), "Shortcut+D", this::fillDown),
                                Command.of(tr("Scale…"), "", this::scale),
                                Command.of(tr("Reset to the inherited value"), "Delete", sheet::deleteSelectedCells)),
                        List.of(
                                Command.of(tr("Sweep"), "", this::sweep).when(isOne),
                                Command.of(
                                                tr("Open its file"),
                                                "",
                                                () -> selection()
                                                        .cells()
                                                        .forEach(cell -> model.reveal(cell.path(), cell.at())))
                                        .when(isOne))));
    }

    private void makeGrid(NumberTable table) {
        GridBase grid = new GridBase(table.rows().size(), table.columns().size() + 1);
        List<ObservableList<SpreadsheetCell>> rows = new ArrayList<>();
        for (int row = 0; row < table.rows().size(); row++) {
            ObservableList<SpreadsheetCell> cells = FXCollections.observableArrayList();
            for (int column = 0; column <= table.columns().size(); column++) {
                cells.add(SpreadsheetCellType.STRING.createCell(row, column, 1, 1, ""));
            }
            rows.add(cells);
        }
        grid.setRows(rows);
        grid.setRowHeightCallback(row -> ROW_HEIGHT);
        grid.getColumnHeaders().add(FileTitles.kind(table.kind()));
        grid.getColumnHeaders().addAll(table.columns());
        grid.addEventHandler(GridChange.GRID_CHANGE_EVENT, this::typed);
        sheet.setGrid(grid);
        for (int column = 0; column < sheet.getColumns().size(); column++) {
            sheet.getColumns()
                    .get(column)
                    .setPrefWidth(
                            column == 0
                                    ? 160
                                    : Math.max(
                                            76,
                                            TextStyle.WORDS.width(table.columns()
                                                                    .get(column - 1))
                                                            * 1.1
                                                    + 24));
        }
        if (!table.rows().isEmpty()) {
            sheet.getColumns().get(0).setFixed(true);
        }
    }

    private static void show(SpreadsheetCell cell, String text, boolean isInherited) {
        if (!text.equals(cell.getItem())) {
            cell.setEditable(true);
            cell.setItem(text);
        }
        if (isInherited) {
            cell.getStyleClass().add(INHERITED);
        } else {
            cell.getStyleClass().remove(INHERITED);
        }
    }

    /** The cell goes back to what the project has, in case the edit is refused. */
    private void typed(GridChange change) {
        TableSelection one = new TableSelection(
                requireNonNull(shown), List.of(new TableSelection.Position(change.getRow(), change.getColumn() - 1)));
        one.cells()
                .forEach(cell -> sheet.getGrid()
                        .getRows()
                        .get(change.getRow())
                        .get(change.getColumn())
                        .setItem(cell.text()));
        tableModel.edit(say("Change the table"), () -> one.set(Objects.toString(change.getNewValue(), "")));
    }

    private TableSelection selection() {
        return new TableSelection(
                requireNonNull(shown),
                sheet.getSelectionModel().getSelectedCells().stream()
                        .filter(at -> at.getRow() >= 0 && at.getColumn() >= 0)
                        .map(at -> new TableSelection.Position(at.getRow(), at.getColumn() - 1))
                        .toList());
    }

    private void sort(boolean isDescending) {
        tableModel.sort(
                selection().positions().stream()
                        .findFirst()
                        .map(TableSelection.Position::column)
                        .orElse(TableSelection.NAMES),
                isDescending);
    }

    private void fillDown() {
        tableModel.edit(say("Fill down"), selection()::fillDown);
    }

    private void scale() {
        TableSelection cells = selection();
        if (cells.cells().isEmpty()) {
            model.refuse(say("Select some numbers first."));
            return;
        }
        dialogs.askName(tr("Multiply the selected numbers by"), "1.1", List.of(), cells::scale)
                .ifPresent(factor -> tableModel.edit(say("Scale"), () -> cells.scale(factor.name())));
    }

    private void sweep() {
        NumberTable.Cell cell = selection().cells().get(0);
        model.balance.offer(
                model.balance.first,
                Tunable.at(model.project.get().file(cell.path()).orElseThrow(), cell.at()),
                cell.value());
    }

    private static Button tool(String title, Ikon icon, Runnable action) {
        Button button = Controls.iconButton(icon, title, action);
        button.setText(title);
        return button;
    }

    /** Its own clipboard is only for itself, and its own edits would be a step for each cell. */
    private final class Sheet extends SpreadsheetView {
        @Override
        public void copyClipboard() {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(DataFormat.PLAIN_TEXT, selection().copy()));
        }

        @Override
        public void pasteClipboard() {
            String text = requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
            tableModel.edit(say("Paste"), () -> selection().paste(text));
        }

        @Override
        public void deleteSelectedCells() {
            tableModel.edit(
                    say("Reset to the inherited value"), () -> selection().set(""));
        }
    }
}
