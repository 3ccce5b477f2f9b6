package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.run.sweep.Comparison;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the edits have done to every measure, against the saved files or a git revision. */
final class ChangesPage extends VBox {
    private final BalanceModel balance;
    private final QuestionForm form;
    private final TableView<Comparison.Line> table =
            Controls.identified("changes", Controls.styled(new TableView<>(), Styles.DENSE));

    ChangesPage(ProjectModel model) {
        balance = model.balance;
        form = new QuestionForm(model, BalanceModel.Page.CHANGES, balance.comparing, tr("Compare"), balance::compare);
        Button copy = Controls.styled(Controls.button(tr("Copy as Markdown"), this::copy), Styles.SMALL);
        copy.disableProperty().bind(balance.comparing.result.map(Optional::isEmpty));
        form.addLine(
                QuestionForm.labelled(
                        tr("Git revision"), form.box("revision", balance.revision, tr("none: the saved files"), 14)),
                form.seeds(),
                form.startButton(),
                copy);
        for (Message heading : Comparison.headings()) {
            int index = table.getColumns().size();
            TableColumn<Comparison.Line, String> column = new TableColumn<>(tr(heading));
            column.setCellValueFactory(
                    row -> new ReadOnlyStringWrapper(tr(row.getValue().cells().get(index))));
            column.setSortable(false);
            column.setReorderable(false);
            column.setPrefWidth(List.of(130, 130, 70, 70, 70, 140, 60, 110).get(index));
            table.getColumns().add(column);
        }
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setRowFactory(any -> new TableRow<>() {
            @Override
            protected void updateItem(Comparison.@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                pseudoClassStateChanged(
                        Styles.STATE_WARNING, line != null && line.difference().isReal());
            }
        });
        table.setPlaceholder(Controls.paragraph(
                tr("It runs every scenario that has measures, before and after your edits, on the same seeds."),
                "help"));
        balance.comparing.result.subscribe(
                now -> table.getItems().setAll(now.map(Comparison::lines).orElse(List.of())));
        getChildren().addAll(form, Controls.growing(table));
    }

    void pulse() {
        form.pulse(balance.comparing
                .result
                .get()
                .flatMap(result ->
                        result.remarks().stream().reduce((earlier, later) -> say("{0}\n{1}", earlier, later))));
    }

    private void copy() {
        balance.comparing
                .result
                .get()
                .ifPresent(result ->
                        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, result.markdown())));
    }
}
