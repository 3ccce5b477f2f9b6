package dev.deadwood.tools.model.table;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.config.Modifiers;
import dev.deadwood.core.internal.creatures.config.StatsCalculator;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of all creatures, or of all items: a row for each file. Immutable.
 *
 * @param kind that of the files, whose name heads the first column
 */
public record NumberTable(FileFormat kind, List<String> columns, List<Row> rows) {
    private static final String ATTRIBUTES = "attributes";
    private static final String MODIFIERS = "modifiers";
    private static final List<String> ITEM_FIELDS = List.of("rank", "durability", "lifeSpan");

    /** One file, with a cell for each column. */
    public record Row(String name, String path, List<Cell> cells) {}

    /**
     * A number or an expression.
     *
     * @param value null if it has none
     * @param isOwn whether it is written in the row's own file. If not, it is inherited or a default
     * @param owner what must be written around the value, if the file lacks that
     */
    public record Cell(String path, Pointer at, @Nullable Json value, boolean isOwn, Json.@Nullable Obj owner) {
        /** An expression keeps its =. */
        public String text() {
            if (value instanceof Json.Str expression) {
                return expression.value();
            }
            return value == null ? "" : value.toString();
        }

        /** Writes a value into a file's JSON or, given null, takes the file's own out. */
        Json.Obj write(Json.Obj file, @Nullable Json changed) {
            if (owner == null) {
                return at.set(file, changed);
            }
            Json.Obj around = at.parent().get(file) instanceof Json.Obj written ? written : owner;
            return at.parent().set(file, changed == null ? null : around.with(at.last(), changed));
        }
    }

    /** The columns are the attributes that any creature has. */
    public static NumberTable ofCreatures(SourceProject project) {
        List<String> columns = Stream.concat(
                        Stream.of(CreatureConfig.MAX_HEALTH),
                        project.library().vocabulary().projectNames().attributes().stream())
                .distinct()
                .toList();
        List<Row> rows = new ArrayList<>();
        for (SourceFile file : readable(project, FileFormat.CREATURE)) {
            Inheritance line = Inheritance.of(file.name(), project.library(), new Problems());
            rows.add(new Row(
                    file.name(),
                    file.path(),
                    columns.stream()
                            .map(column -> attribute(file, line, column))
                            .toList()));
        }
        return new NumberTable(FileFormat.CREATURE, columns, List.copyOf(rows));
    }

    /** The columns are an item's own numbers, and then what any item adds to an attribute or multiplies it by. */
    public static NumberTable ofItems(SourceProject project) {
        List<SourceFile> files = readable(project, FileFormat.ITEM);
        SortedMap<String, Json.Obj> modified = new TreeMap<>();
        for (SourceFile file : files) {
            for (String name : file.json().object(MODIFIERS).members().keySet()) {
                Json.Obj modifier = file.json().object(MODIFIERS).object(name);
                modified.putIfAbsent(columnOf(modifier), modifier.without(Modifiers.AMOUNT.name()));
            }
        }
        List<Row> rows = new ArrayList<>();
        for (SourceFile file : files) {
            List<Cell> cells = new ArrayList<>();
            ITEM_FIELDS.forEach(field -> cells.add(cell(
                    file,
                    Pointer.of(field),
                    ItemSchema.FILE.field(field).orElseThrow().fallback(),
                    null)));
            modified.forEach((column, blank) -> cells.add(modifier(file, column, blank)));
            rows.add(new Row(file.name(), file.path(), List.copyOf(cells)));
        }
        return new NumberTable(
                FileFormat.ITEM,
                Stream.concat(ITEM_FIELDS.stream(), modified.keySet().stream()).toList(),
                List.copyOf(rows));
    }

    /** Inherited values are written too. Reading the file back leaves them inherited. */
    public String csv() {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.concat(Stream.of(kind.name()), columns.stream())
                .map(Csv::text)
                .toList());
        for (Row row : rows) {
            lines.add(Stream.concat(
                            Stream.of(Csv.text(row.name())),
                            row.cells().stream().map(NumberTable::forSpreadsheet))
                    .toList());
        }
        return Csv.write(lines);
    }

    /** A cell's text, such that a spreadsheet runs no expression as its own formula. */
    public static String forSpreadsheet(Cell cell) {
        return cell.value() instanceof Json.Num ? cell.text() : Csv.text(cell.text());
    }

    /** Only the rows whose names have a text, in any letter case. */
    public NumberTable filtered(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        return new NumberTable(
                kind,
                columns,
                rows.stream()
                        .filter(row -> row.name().toLowerCase(Locale.ROOT).contains(wanted))
                        .toList());
    }

    /** By a column's numbers, with expressions and blanks last either way; or by name, if there is no such column. */
    public NumberTable sorted(String column, boolean isDescending) {
        int index = columns.indexOf(column);
        Comparator<Row> order;
        if (index < 0) {
            Comparator<Row> byName = Comparator.comparing(Row::name, String.CASE_INSENSITIVE_ORDER);
            order = isDescending ? byName.reversed() : byName;
        } else {
            order = Comparator.comparingDouble(row -> row.cells().get(index).value() instanceof Json.Num number
                    ? number.value().doubleValue() * (isDescending ? -1 : 1)
                    : Double.NaN);
        }
        return new NumberTable(kind, columns, rows.stream().sorted(order).toList());
    }

    private static List<SourceFile> readable(SourceProject project, FileFormat kind) {
        return project.files(kind).stream()
                .filter(file -> file.source() != null)
                .sorted(Comparator.comparing(SourceFile::name))
                .toList();
    }

    private static Cell attribute(SourceFile file, Inheritance line, String name) {
        Json inherited =
                line.files().isEmpty() ? null : line.at(ATTRIBUTES, name).value();
        if (inherited == null && name.equals(CreatureConfig.MAX_HEALTH)) {
            inherited = Json.of(StatsCalculator.DEFAULT_MAX_HEALTH);
        }
        return cell(file, Pointer.of(ATTRIBUTES, name), inherited, null);
    }

    /** Of an item's several modifiers that fit the column, it is the first. */
    private static Cell modifier(SourceFile file, String column, Json.Obj blank) {
        Json.Obj all = file.json().object(MODIFIERS);
        String free = Modifiers.ATTRIBUTE.text(blank)
                + (blank.get(Modifiers.OPERATION.name()) == null ? "" : "_" + Modifiers.OPERATION.text(blank));
        String name = all.members().keySet().stream()
                .filter(each -> columnOf(all.object(each)).equals(column))
                .sorted()
                .findFirst()
                .orElseGet(() -> Documents.unique(free, all.members()::containsKey));
        return cell(file, Pointer.of(MODIFIERS, name, Modifiers.AMOUNT.name()), null, blank);
    }

    private static String columnOf(Json.Obj modifier) {
        return Modifiers.ATTRIBUTE.text(modifier) + " (" + Modifiers.OPERATION.text(modifier) + ")";
    }

    private static Cell cell(SourceFile file, Pointer at, @Nullable Json otherwise, Json.@Nullable Obj owner) {
        Json own = at.get(file.json());
        return new Cell(file.path(), at, own == null ? otherwise : own, own != null, owner);
    }
}
