package dev.deadwood.tools.model.table;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table that a spreadsheet has saved, read as changes to a project. */
public final class TableFile {
    private static final int MOST_BYTES = 32 << 20;
    private static final int MOST_ERRORS = 100;
    private static final String SEPARATORS = ",;\t";

    /** The header is looked for among this many rows. */
    private static final int MOST_TITLE_ROWS = 50;

    private final String name;
    private final NumberTable table;
    private final List<List<String>> rows;
    private final int header;
    private final int keyColumn;
    private final List<Problem> errors = new ArrayList<>();

    /** With the cell of the file that each came from. */
    private final Map<CellChange, Place> changes = new LinkedHashMap<>();

    /** The project with the changes made, and each change in words. */
    public record Applied(SourceProject project, List<Message> changes) {}

    private TableFile(String name, NumberTable table, List<List<String>> rows, int header, int keyColumn) {
        this.name = name;
        this.table = table;
        this.rows = rows;
        this.header = header;
        this.keyColumn = keyColumn;
    }

    /**
     * Changes the cells that differ from the project's. Rows and columns that the file lacks stay as they are.
     *
     * @throws ProblemException with every cell that is unknown, ambiguous or would be an error in its file.
     */
    public static Applied apply(Path file, SourceProject project) {
        try (InputStream in = Files.newInputStream(file)) {
            return apply(file.toString(), in.readNBytes(MOST_BYTES + 1), project);
        } catch (IOException unreadable) {
            throw refusal(
                    file.toString(),
                    say("This file cannot be read: {0}", AtomicFile.reason(unreadable)),
                    say("Check the path."));
        }
    }

    /** As above, for bytes. Errors call them {@code name}. */
    public static Applied apply(String name, byte[] bytes, SourceProject project) {
        TableFile file = find(name, bytes, project);
        List<Message> words = file.readRows(file.readHeader());
        SourceProject changed = CellChange.applyAll(List.copyOf(file.changes.keySet()), project);
        if (file.errors.isEmpty() && changed != project) {
            file.check(project, changed);
        }
        if (!file.errors.isEmpty()) {
            throw new ProblemException(file.errors);
        }
        return new Applied(changed, words);
    }

    /** The header is the row with a cell `creature` or `item`, and the separator is the one with which that row names most columns. */
    private static TableFile find(String name, byte[] bytes, SourceProject project) {
        List<NumberTable> tables = List.of(NumberTable.ofCreatures(project), NumberTable.ofItems(project));
        List<TableFile> candidates = new ArrayList<>();
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            List<List<String>> rows = read(name, bytes, separator);
            for (int row = 0; row < Math.min(MOST_TITLE_ROWS, rows.size()); row++) {
                List<String> cells = rows.get(row).stream()
                        .map(cell -> plain(cell).toLowerCase(Locale.ROOT))
                        .toList();
                for (NumberTable table : tables) {
                    if (cells.contains(table.kind().name())
                            && cells.stream().filter(cell -> !cell.isEmpty()).count() > 1) {
                        candidates.add(new TableFile(
                                name,
                                table,
                                rows,
                                row,
                                cells.indexOf(table.kind().name())));
                    }
                }
            }
        }
        return candidates.stream()
                .max(Comparator.comparingLong(TableFile::knownColumns))
                .orElseThrow(() -> refusal(
                        name,
                        say(
                                "This file has no header: a row with a cell `creature` or `item`, and the names of columns."),
                        say("Start from the file that the table is exported to, and save it as CSV.")));
    }

    private static List<List<String>> read(String name, byte[] bytes, char separator) {
        if (bytes.length > MOST_BYTES) {
            throw refusal(name, say("This file has more than {0} MB.", MOST_BYTES >> 20), say("Check the path."));
        }
        try {
            return Csv.read(bytes, separator);
        } catch (EditRefusedException unreadable) {
            throw refusal(
                    name,
                    unreadable.reason(),
                    say("Start from the file that the table is exported to, and save it as CSV."));
        }
    }

    private long knownColumns() {
        return rows.get(header).stream()
                .filter(cell -> table.columns().stream().anyMatch(plain(cell)::equalsIgnoreCase))
                .count();
    }

    /** The table's column for each of the file's that has a name; -1 where that is a mistake. */
    private Map<Integer, Integer> readHeader() {
        Names names = new Names(table.columns());
        Map<Integer, Integer> columns = new HashMap<>();
        for (int column = 0; column < rows.get(header).size(); column++) {
            if (column != keyColumn && !plain(rows.get(header).get(column)).isEmpty()) {
                columns.put(column, names.take(header, column));
            }
        }
        return columns;
    }

    private List<Message> readRows(Map<Integer, Integer> columns) {
        Names names = new Names(table.rows().stream().map(NumberTable.Row::name).toList());
        CellValues values = new CellValues(rows.stream()
                .skip(header + 1L)
                .flatMap(row -> columns.keySet().stream()
                        .filter(column -> column < row.size())
                        .map(row::get)));
        List<Message> words = new ArrayList<>();
        for (int row = header + 1; row < rows.size(); row++) {
            List<String> cells = rows.get(row);
            int own = cells.stream().allMatch(String::isBlank) ? -1 : names.take(row, keyColumn);
            for (int column = 0; own >= 0 && column < cells.size(); column++) {
                Integer known = columns.get(column);
                if (known == null && column != keyColumn && !cells.get(column).isBlank()) {
                    report(
                            row,
                            column,
                            say("This column has no name."),
                            say(
                                    "Name it, or empty the cell. A decimal comma needs quotes in a file with commas between cells."));
                } else if (known != null && known >= 0) {
                    readCell(row, column, table.rows().get(own), known, values).ifPresent(words::add);
                }
            }
        }
        return words;
    }

    private Optional<Message> readCell(int row, int column, NumberTable.Row own, int known, CellValues values) {
        NumberTable.Cell cell = own.cells().get(known);
        try {
            CellChange change = new CellChange(cell, values.read(rows.get(row).get(column), cell.value()));
            if (change.isChange()) {
                changes.put(change, new Place(name, row + 1, column + 1, "", null));
                String after = rows.get(row).get(column).isBlank() ? "–" : String.valueOf(change.value());
                return Optional.of(say(
                        "{0}, {1}: {2} → {3}",
                        own.name(), table.columns().get(known), cell.value() == null ? "–" : cell.value(), after));
            }
        } catch (EditRefusedException unreadable) {
            report(row, column, unreadable.reason(), say("Nothing has been changed."));
        }
        return Optional.empty();
    }

    /** An error that the changes bring is blamed on the cell that is written where it is, or else on the file as a whole. */
    private void check(SourceProject before, SourceProject after) {
        Function<Problem, List<Object>> identity = problem -> List.of(
                problem.place().file(),
                problem.place().pointer(),
                problem.message().toString());
        Set<List<Object>> old = before.problems().stream().map(identity).collect(Collectors.toSet());
        Map<List<Object>, Place> cells = new HashMap<>();
        changes.forEach((change, place) ->
                cells.put(List.of(change.cell().path(), change.cell().at()), place));
        for (Problem problem : after.problems()) {
            if (problem.isError() && !old.contains(identity.apply(problem))) {
                Place cell = cells.get(List.of(
                        problem.place().file(), Pointer.parse(problem.place().pointer())));
                if (cell == null) {
                    errors.add(Problem.error(
                            Place.of(name),
                            say(
                                    "These changes would break {0}: {1}",
                                    problem.place().file(), problem.message()),
                            problem.hint()));
                } else {
                    report(cell.line() - 1, cell.column() - 1, problem.message(), problem.hint());
                }
            }
        }
    }

    private void report(int row, int column, Message message, Message hint) {
        if (errors.size() < MOST_ERRORS) {
            errors.add(Problem.error(
                    new Place(name, row + 1, column + 1, "", null),
                    say("Cell {0}: {1}", Csv.cellName(row, column), message),
                    hint));
        }
    }

    private static String plain(String cell) {
        return Csv.untext(cell.replace('\u00a0', ' ').strip());
    }

    private static ProblemException refusal(String name, Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(Place.of(name), message, hint)));
    }

    /** The names of the table's rows or columns, each of which the file may have once, in any letter case. */
    private final class Names {
        private final List<String> all;
        private final Map<String, List<Integer>> byLowerCase;
        private final Map<Integer, String> takenAt = new HashMap<>();

        Names(List<String> all) {
            this.all = all;
            byLowerCase = IntStream.range(0, all.size())
                    .boxed()
                    .collect(Collectors.groupingBy(index -> all.get(index).toLowerCase(Locale.ROOT)));
        }

        /** The index of the name in a cell, or -1 after reporting why there is none. */
        int take(int row, int column) {
            String text = column < rows.get(row).size() ? plain(rows.get(row).get(column)) : "";
            List<Integer> alike = byLowerCase.getOrDefault(text.toLowerCase(Locale.ROOT), List.of());
            int index = alike.size() == 1
                    ? alike.get(0)
                    : alike.stream()
                            .filter(each -> all.get(each).equals(text))
                            .findFirst()
                            .orElse(-1);
            if (text.isEmpty()) {
                report(row, column, say("This row has values but no name."), say("Name it, or empty the row."));
            } else if (alike.isEmpty()) {
                Message hint = errors.size() < MOST_ERRORS
                        ? Hints.didYouMean(text, all)
                                .orElse(say("Add it in the editor first, or take it out of the table."))
                        : say("");
                report(row, column, say("The project has nothing named `{0}`.", text), hint);
            } else if (index < 0) {
                report(
                        row,
                        column,
                        say("`{0}` could be `{1}` or `{2}`.", text, all.get(alike.get(0)), all.get(alike.get(1))),
                        say("Write it in the same letter case."));
            } else if (takenAt.putIfAbsent(index, Csv.cellName(row, column)) != null) {
                report(
                        row,
                        column,
                        say("`{0}` is also in the cell {1}.", text, requireNonNull(takenAt.get(index))),
                        say("Keep one of them."));
                return -1;
            }
            return index;
        }
    }
}
