package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.model.table.CellChange;
import dev.deadwood.tools.model.table.Csv;
import dev.deadwood.tools.model.table.NumberTable;
import dev.deadwood.tools.model.table.TableFile;
import dev.deadwood.tools.model.table.TableSelection;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The table of creatures or of items, as it is filtered and sorted. */
public final class TableModel {
    public final StringProperty filter = new SimpleStringProperty("");

    private final ProjectModel model;
    private final Function<SourceProject, NumberTable> maker;

    /** The files' paths in the order of the last sort, so that a row stays where it is while it is edited. */
    private Map<String, Integer> order = Map.of();

    private List<Object> madeOf = List.of();
    private @Nullable NumberTable table;

    public TableModel(ProjectModel model, Function<SourceProject, NumberTable> maker) {
        this.model = model;
        this.maker = maker;
    }

    /** The same object until something has changed. */
    public NumberTable table() {
        List<Object> now = List.of(model.project.get(), filter.get(), order);
        if (table == null || !now.equals(madeOf)) {
            madeOf = now;
            NumberTable all = maker.apply(model.project.get()).filtered(filter.get());
            table = new NumberTable(
                    all.kind(),
                    all.columns(),
                    all.rows().stream()
                            .sorted(Comparator.comparingInt(row -> order.getOrDefault(row.path(), Integer.MAX_VALUE)))
                            .toList());
        }
        return table;
    }

    /** By a column or, given {@link TableSelection#NAMES}, by name. */
    public void sort(int column, boolean isDescending) {
        String name = column == TableSelection.NAMES ? "" : table().columns().get(column);
        List<NumberTable.Row> rows =
                maker.apply(model.project.get()).sorted(name, isDescending).rows();
        order = IntStream.range(0, rows.size())
                .boxed()
                .collect(Collectors.toMap(index -> rows.get(index).path(), index -> index));
    }

    /** Makes the changes as one undo step. A refusal is shown. */
    public void edit(Message label, Supplier<List<CellChange>> changes) {
        model.edit(label, project -> CellChange.applyAll(changes.get(), project));
    }

    /** Writes all rows, whatever the filter. */
    public void export(Dialogs dialogs) {
        NumberTable all = maker.apply(model.project.get());
        model.saveAs(dialogs, all.kind().name() + "s.csv", () -> Csv.bytes(all.csv()));
    }

    public void importFile(Dialogs dialogs) {
        for (Path file : dialogs.chooseFiles(model.workingCopy().folder(), List.of("csv", "tsv", "txt"))) {
            try {
                TableFile.Applied applied = TableFile.apply(file, model.project.get());
                if (model.edit(say("Import {0}", file.getFileName()), any -> applied.project())) {
                    model.tell(say("Cells changed: {0}", applied.changes().size()));
                }
            } catch (ProblemException refused) {
                dialogs.report(tr("The table cannot be read"), tr("Nothing has been changed."), refused.problems());
            }
        }
    }
}
