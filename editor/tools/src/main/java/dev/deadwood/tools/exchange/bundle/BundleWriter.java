package dev.deadwood.tools.exchange.bundle;

import dev.deadwood.core.internal.bundle.BundleData;
import dev.deadwood.core.internal.bundle.BundleSchema;
import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Statements;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes bundle.json. docs/programmers/bundle.md describes it. */
public final class BundleWriter {
    private final OpTable ops;
    private final ProgramTable programs;
    private final String json;
    private final Row tables;

    /** {@code trees} are the rows of {@link BundleSchema#TREES}. */
    public BundleWriter(BundleData data, List<Row> trees) {
        this(data, trees, new OpTable());
    }

    /** One that takes twice as long, and writes less. */
    static BundleWriter compact(BundleData data, List<Row> trees) {
        return new BundleWriter(data, trees, new OpTable(new BundleWriter(data, trees).ops));
    }

    private BundleWriter(BundleData data, List<Row> trees, OpTable ops) {
        this.ops = ops;
        programs = new ProgramTable(ops);
        ContentData content = data.content();
        int task = ops.indexOf(Statements.CODE_TASK);
        data.trees().values().forEach(programs::indexOf);
        // Writing these fills the tables, so they are written first.
        List<String> configs = members(
                BundleSchema.CONFIGS,
                Row.EMPTY
                        .with(BundleSchema.CREATURES, content.creatures())
                        .with(BundleSchema.DEATHS, content.deaths())
                        .with(BundleSchema.ITEMS, content.items())
                        .with(BundleSchema.LOOT, content.loot())
                        .with(BundleSchema.SPAWNS, content.spawns())
                        .with(BundleSchema.PROJECTILES, content.projectiles())
                        .with(BundleSchema.EFFECTS, content.effects()),
                "\n");
        Row names = Row.EMPTY
                .with(BundleSchema.FORMAT, BundleSchema.VERSION)
                .with(BundleSchema.TICK_RATE, content.tickRate())
                .with(BundleSchema.FINGERPRINT, content.fingerprint())
                .with(BundleSchema.FILES, data.files())
                .with(BundleSchema.TASK, task)
                .with(BundleSchema.ATTRIBUTES, content.attributes())
                .with(BundleSchema.VARIABLES, typed(content.variables(), ops::type))
                .with(
                        BundleSchema.EVENTS,
                        typed(content.events(), type -> type.map(ops::type).orElse(BundleSchema.NONE)));
        Row filled = ops.addTo(programs.addTo(names));
        tables = filled.with(BundleSchema.CHECKSUM, BundleSchema.checksum(filled));
        List<String> shown = members(BundleSchema.FOR_INSPECTORS, Row.EMPTY.with(BundleSchema.TREES, trees), "\n");
        json = Stream.of(members(BundleSchema.TABLES, tables, "\n"), shown, configs)
                .flatMap(List::stream)
                .collect(Collectors.joining(",\n", "{", "}\n"));
    }

    public String json() {
        return json;
    }

    /** The text of required.txt: the nodes, functions and properties that the bundle uses and a game must supply. */
    String required() {
        SortedSet<String> lines = new TreeSet<>();
        for (Row type : tables.rows(BundleSchema.NODE_TYPES)) {
            if (type.text(BundleSchema.ORIGIN).equals(NodeData.Origin.GAME.name())) {
                lines.add(NodeKind.valueOf(type.text(BundleSchema.KIND)) + " " + Json.of(type.name()));
            }
        }
        lines.addAll(ops.requiredCalls());
        return lines.isEmpty()
                ? "The game need supply nothing: these trees use only what is built in.\n"
                : "The game must supply:\n" + String.join("\n", lines) + "\n";
    }

    private static <T> List<Row> typed(Map<String, T> all, ToIntFunction<T> index) {
        return all.entrySet().stream()
                .map(each -> Row.EMPTY
                        .with(RowType.NAME, each.getKey())
                        .with(BundleSchema.TYPE, index.applyAsInt(each.getValue())))
                .toList();
    }

    /** JsonUtility knows no default but false, so every other column is written. {@code beforeRow} goes before each row of a list. */
    private List<String> members(RowType type, Row row, String beforeRow) {
        return type.columns().stream()
                .filter(column -> !isLeftOff(column, row))
                .map(column -> Json.of(column.name()) + ":" + value(column, row, beforeRow))
                .toList();
    }

    private static boolean isLeftOff(RowType.Column column, Row row) {
        Field field = column.field();
        return column.form() == RowType.Form.FLAG && !field.required() && !row.flag(field) && !Row.EMPTY.flag(field);
    }

    private String object(RowType type, Row row) {
        return "{" + String.join(",", members(type, row, "")) + "}";
    }

    private String value(RowType.Column column, Row row, String beforeRow) {
        Field field = column.field();
        return switch (column.form()) {
            case FLAG -> String.valueOf(row.flag(field));
            case WHOLE, NUMBER -> Json.of(row.number(field)).toString();
            case WHOLES -> list(row.wholes(field).boxed());
            case OPTIONAL_NUMBER ->
                list(Stream.ofNullable(row.values().get(field.name())).map(Values::toJson));
            case TEXT -> Json.of(row.text(field)).toString();
            case TEXTS -> list(row.texts(field).stream().map(Json::of));
            case POINT -> point(row.point(field).orElseThrow()).toString();
            case OPTIONAL_POINT -> list(row.point(field).stream().map(BundleWriter::point));
            case POINTS -> list(row.list(field, Point.class).stream().map(BundleWriter::point));
            case EXPRESSION ->
                row.op(field).map(ops::indexOf).orElse(BundleSchema.NONE).toString();
            case PROGRAM -> String.valueOf(programs.indexOf(row.program()));
            case ROW -> object(column.rows(), row.row(field));
            case ROWS -> list(row.rows(field).stream().map(each -> beforeRow + object(column.rows(), each)));
        };
    }

    private static String list(Stream<?> items) {
        return items.map(Object::toString).collect(Collectors.joining(",", "[", "]"));
    }

    private static Json point(Point point) {
        return Json.Obj.EMPTY.with("x", point.x()).with("y", point.y()).with("z", point.z());
    }
}
