package dev.deadwood.tools.model.table;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Some cells of a table, by row and column from 0, and what can be done to them at once. Each edit throws an {@link EditRefusedException} if it cannot be made whole. */
public record TableSelection(NumberTable table, List<Position> positions) {
    /** The column of the names. */
    public static final int NAMES = -1;

    /** Where a cell is. */
    public record Position(int row, int column) {}

    public TableSelection {
        positions = positions.stream()
                .sorted(Comparator.comparingInt(Position::row).thenComparingInt(Position::column))
                .toList();
    }

    public List<NumberTable.Cell> cells() {
        return values().map(this::cellAt).toList();
    }

    /** Gives them all one value, as it is typed. */
    public List<CellChange> set(String typed) {
        CellValues reader = new CellValues(Stream.of());
        return cells().stream()
                .map(cell -> new CellChange(cell, reader.read(typed, cell.value())))
                .toList();
    }

    /** Copies the top cell of each column to those below it. */
    public List<CellChange> fillDown() {
        Map<Integer, NumberTable.Cell> tops = new HashMap<>();
        values().forEach(at -> tops.putIfAbsent(at.column(), cellAt(at)));
        return values().map(at -> new CellChange(
                        cellAt(at), requireNonNull(tops.get(at.column())).value()))
                .toList();
    }

    /** Multiplies them by a factor such as 1.1 or 110%. An expression is multiplied as a whole. */
    public List<CellChange> scale(String typed) {
        if (!(new CellValues(Stream.of()).read(typed, null) instanceof Json.Num factor)) {
            throw new EditRefusedException(say("The factor must be a number, such as 1.1 or 110%."));
        }
        List<CellChange> changes = new ArrayList<>();
        for (NumberTable.Cell cell : cells()) {
            if (cell.value() instanceof Json.Num number) {
                changes.add(new CellChange(
                        cell, new Json.Num(number.value().multiply(factor.value(), new MathContext(10)))));
            } else if (cell.value() instanceof Json.Str expression && !factor.equals(Json.of(1))) {
                changes.add(
                        new CellChange(cell, Json.of("=(" + expression.value().substring(1) + ") * " + factor)));
            }
        }
        return changes;
    }

    /** As text for a spreadsheet, with a tab between cells. */
    public String copy() {
        Map<Integer, List<String>> rows = new TreeMap<>();
        for (Position at : positions) {
            String text = at.column() == NAMES
                    ? Csv.text(table.rows().get(at.row()).name())
                    : NumberTable.forSpreadsheet(cellAt(at));
            rows.computeIfAbsent(at.row(), same -> new ArrayList<>()).add(text);
        }
        return Csv.write(List.copyOf(rows.values()), '\t');
    }

    /** One value goes into every cell. Several go in from the first cell, right and down. Names among them must be those that are there. */
    public List<CellChange> paste(String text) {
        List<List<String>> rows = Csv.readPasted(text);
        if (positions.isEmpty() || rows.isEmpty()) {
            return List.of();
        }
        if (rows.size() == 1 && rows.get(0).size() == 1) {
            return set(rows.get(0).get(0));
        }
        CellValues reader = new CellValues(rows.stream().flatMap(List::stream));
        List<CellChange> changes = new ArrayList<>();
        for (int down = 0; down < rows.size(); down++) {
            for (int across = 0; across < rows.get(down).size(); across++) {
                Position at = new Position(
                        positions.get(0).row() + down, positions.get(0).column() + across);
                pasteInto(at, rows.get(down).get(across), reader).ifPresent(changes::add);
            }
        }
        return changes;
    }

    private Optional<CellChange> pasteInto(Position at, String text, CellValues reader) {
        if (at.row() >= table.rows().size() || at.column() >= table.columns().size()) {
            throw new EditRefusedException(say("What is pasted does not fit in the table from this cell."));
        }
        String name = table.rows().get(at.row()).name();
        if (at.column() == NAMES) {
            if (!Csv.untext(text.strip()).equalsIgnoreCase(name)) {
                throw new EditRefusedException(say("The row of `{0}` would be pasted over that of `{1}`.", text, name));
            }
            return Optional.empty();
        }
        try {
            return Optional.of(
                    new CellChange(cellAt(at), reader.read(text, cellAt(at).value())));
        } catch (EditRefusedException unreadable) {
            throw new EditRefusedException(
                    say("{0}, {1}: {2}", name, table.columns().get(at.column()), unreadable.reason()));
        }
    }

    private Stream<Position> values() {
        return positions.stream().filter(at -> at.column() != NAMES);
    }

    private NumberTable.Cell cellAt(Position at) {
        return table.rows().get(at.row()).cells().get(at.column());
    }
}
