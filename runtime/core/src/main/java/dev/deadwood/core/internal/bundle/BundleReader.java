package dev.deadwood.core.internal.bundle;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads bundle.json. The export has checked every type, so a bundle that does not hold together is simply damaged. */
public final class BundleReader {
    private final ProgramReader programs;

    private BundleReader(Json.Obj json) {
        programs = new ProgramReader(row(BundleSchema.TABLES, json, null));
    }

    /** Throws a {@link ProblemException} if the bytes are not a bundle that this version reads. */
    public static BundleData read(byte[] bytes) {
        Json.Obj json = Source.read(BundleSchema.FILE, bytes).json();
        if (json.get(BundleSchema.CREATURES.name()) == null) {
            throw refusal(say("This is not a bundle."), say("Make one with deadwood export --to bundle."));
        }
        double format = BundleSchema.FORMAT.number(json);
        if (format != BundleSchema.VERSION) {
            throw refusal(
                    say(
                            "This bundle has format {0}, but this Deadwood reads only format {1}.",
                            Values.text(format), BundleSchema.VERSION),
                    say("Export it again, with the editor of the same version."));
        }
        try {
            return new BundleReader(json).data(json);
        } catch (RuntimeException damage) {
            ProblemException refusal = refusal(
                    say("This bundle is damaged."), say("Export it again, with the editor of the same version."));
            refusal.addSuppressed(damage);
            throw refusal;
        }
    }

    private BundleData data(Json.Obj json) {
        Row tables = programs.tables;
        Row configs = row(BundleSchema.CONFIGS, json, programs);
        SortedMap<String, Type> variables = new TreeMap<>();
        tables.rows(BundleSchema.VARIABLES)
                .forEach(row -> variables.put(row.name(), programs.type(row.whole(BundleSchema.TYPE))));
        SortedMap<String, Optional<Type>> events = new TreeMap<>();
        for (Row row : tables.rows(BundleSchema.EVENTS)) {
            int type = row.whole(BundleSchema.TYPE);
            events.put(row.name(), type == BundleSchema.NONE ? Optional.empty() : Optional.of(programs.type(type)));
        }
        SortedMap<String, ProgramData> trees = new TreeMap<>();
        programs.all.stream()
                .filter(program -> !program.tree().isEmpty())
                .forEach(program -> trees.put(program.tree(), program));
        return new BundleData(
                trees,
                new ContentData(
                        tables.texts(BundleSchema.ATTRIBUTES),
                        variables,
                        events,
                        configs.rows(BundleSchema.CREATURES),
                        configs.rows(BundleSchema.DEATHS),
                        configs.rows(BundleSchema.ITEMS),
                        configs.rows(BundleSchema.LOOT),
                        configs.rows(BundleSchema.SPAWNS)),
                tables.texts(BundleSchema.FILES));
    }

    /** {@code programs} is needed for a row that has expressions. */
    private static Row row(RowType type, Json.Obj json, @Nullable ProgramReader programs) {
        Map<String, Object> values = new HashMap<>();
        for (RowType.Column column : type.columns()) {
            value(column, requireNonNull(json.get(column.name()), column.name()), programs)
                    .ifPresent(value -> values.put(column.name(), value));
        }
        return new Row(values);
    }

    private static Optional<?> value(RowType.Column column, Json json, @Nullable ProgramReader programs) {
        return switch (column.form()) {
            case FLAG -> Optional.of(((Json.Bool) json).value());
            case WHOLE, NUMBER -> Optional.of(number(json));
            case WHOLES -> Optional.of(items(json).map(BundleReader::number).toList());
            case OPTIONAL_NUMBER -> items(json).map(BundleReader::number).findFirst();
            case TEXT -> Optional.of(((Json.Str) json).value());
            case TEXTS ->
                Optional.of(items(json).map(item -> ((Json.Str) item).value()).toList());
            case POINT -> Optional.of(point(json));
            case OPTIONAL_POINT -> items(json).map(BundleReader::point).findFirst();
            case POINTS -> Optional.of(items(json).map(BundleReader::point).toList());
            case EXPRESSION -> Optional.ofNullable(requireNonNull(programs).optionalOp((int) number(json)));
            case PROGRAM -> Optional.of(requireNonNull(programs).all.get((int) number(json)));
            case ROW -> Optional.of(row(column.rows(), (Json.Obj) json, programs));
            case ROWS ->
                Optional.of(items(json)
                        .map(item -> row(column.rows(), (Json.Obj) item, programs))
                        .toList());
        };
    }

    private static Stream<Json> items(Json json) {
        return ((Json.Arr) json).items().stream();
    }

    private static double number(Json json) {
        return ((Json.Num) json).value().doubleValue();
    }

    private static Point point(Json json) {
        return new Point(((Json.Obj) json).number("x", 0), ((Json.Obj) json).number("y", 0));
    }

    private static ProblemException refusal(Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(Place.of(BundleSchema.FILE), message, hint)));
    }
}
