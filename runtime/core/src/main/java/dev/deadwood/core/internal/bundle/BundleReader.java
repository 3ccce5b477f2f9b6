package dev.deadwood.core.internal.bundle;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads bundle.json. The export has checked every type, so a bundle that does not hold together is simply damaged. */
public final class BundleReader {
    /** All that tells one version from another, and a bundle from any other file. */
    private static final RowType HEAD =
            RowType.of("", List.of(BundleSchema.FORMAT, BundleSchema.ATTRIBUTES), field -> true);

    private BundleReader() {}

    /** Throws a {@link ProblemException} if the bytes are not a bundle that this version reads. */
    public static BundleData read(byte[] bytes) {
        try {
            checkFormat(RowParser.read(HEAD, bytes, null));
            Row tables = RowParser.read(BundleSchema.TABLES, bytes, null);
            if (tables.whole(BundleSchema.CHECKSUM) != BundleSchema.checksum(tables)) {
                throw new IOException("The checksum is wrong");
            }
            ProgramReader programs = new ProgramReader(tables);
            return data(tables, RowParser.read(BundleSchema.CONFIGS, bytes, programs), programs);
        } catch (ProblemException refused) {
            throw refused;
        } catch (IOException | RuntimeException | StackOverflowError damage) {
            ProblemException refusal = refusal(
                    say("This bundle is damaged."), say("Export it again, with the editor of the same version."));
            refusal.addSuppressed(damage);
            throw refusal;
        }
    }

    private static void checkFormat(Row head) {
        if (!head.values().containsKey(BundleSchema.ATTRIBUTES.name())) {
            throw refusal(say("This is not a bundle."), say("Make one with deadwood export --to bundle."));
        }
        int format = head.whole(BundleSchema.FORMAT);
        if (format != BundleSchema.VERSION) {
            throw refusal(
                    say(
                            "This bundle has format {0}, but this Deadwood reads only format {1}.",
                            format, BundleSchema.VERSION),
                    say("Export it again, with the editor of the same version."));
        }
    }

    private static BundleData data(Row tables, Row configs, ProgramReader programs) {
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
                        tables.whole(BundleSchema.TICK_RATE),
                        tables.whole(BundleSchema.FINGERPRINT),
                        tables.texts(BundleSchema.ATTRIBUTES),
                        variables,
                        events,
                        configs.rows(BundleSchema.CREATURES),
                        configs.rows(BundleSchema.DEATHS),
                        configs.rows(BundleSchema.ITEMS),
                        configs.rows(BundleSchema.LOOT),
                        configs.rows(BundleSchema.SPAWNS),
                        configs.rows(BundleSchema.PROJECTILES),
                        configs.rows(BundleSchema.EFFECTS)),
                tables.texts(BundleSchema.FILES));
    }

    private static ProblemException refusal(Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(Place.of(BundleSchema.FILE), message, hint)));
    }
}
