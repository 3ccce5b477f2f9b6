package dev.deadwood.core.internal.bundle;

import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.EffectSchema;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.config.LootSchema;
import dev.deadwood.core.internal.creatures.config.ProjectileSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import java.util.List;
import java.util.stream.IntStream;

/** The columns of a bundle. docs/contributors/programs.md says what the lists of whole numbers hold. */
public final class BundleSchema {
    public static final String FILE = "bundle.json";

    /** It changes whenever an engine could not run an older bundle. Project files have a format of their own. */
    public static final int VERSION = 4;

    /** The index of something that is absent. */
    public static final int NONE = -1;

    /** Stands among the kinds of op for a constant number that is the row's value itself. */
    public static final String INTEGER = "INTEGER";

    /** What is added to a cell's form if it is a flag, and if it is lasting. */
    public static final int FLAG_CELL = 1;

    public static final int LASTING_CELL = 2;

    public static final Field FORMAT = whole("format");
    public static final Field CHECKSUM = whole("checksum");
    public static final Field TICK_RATE = whole("tickRate");
    public static final Field FILES = texts("files");
    public static final Field TEXTS = texts("texts");
    public static final Field OP_KINDS = texts("opKinds");
    public static final Field OPS = wholes("ops");
    public static final Field TASK = whole("task");
    public static final Field ATTRIBUTES = texts("attributes");

    public static final Field VALUES = texts("values");
    public static final Field ITEM = whole("item");
    public static final Field IS_GAMES = Field.required("isGames", Shape.FLAG, "");
    public static final Field TYPES = rows("types", RowType.NAME, VALUES, ITEM, IS_GAMES);

    public static final Field PARAMETERS = texts("parameters");
    public static final Field CALLEES = rows("callees", RowType.NAME, PARAMETERS, IS_GAMES);

    public static final Field KIND = Field.required("kind", Shape.TEXT, "");
    public static final Field ORIGIN = Field.required("origin", Shape.TEXT, "");
    public static final Field NODE_TYPES = rows("nodeTypes", RowType.NAME, KIND, ORIGIN);

    public static final Field TYPE = whole("type");
    public static final Field VARIABLES = rows("variables", RowType.NAME, TYPE);
    public static final Field EVENTS = rows("events", RowType.NAME, TYPE);

    public static final Field TREE = Field.required("tree", Shape.TEXT, "");
    public static final Field FINGERPRINT = whole("fingerprint");
    public static final Field BASE = whole("base");
    public static final Field SIZE = wholes("size");
    public static final Field KEYS = wholes("keys");
    public static final Field INBOXES = wholes("inboxes");
    public static final Field INLINED = wholes("inlined");
    public static final Field NODES = wholes("nodes");
    public static final Field PROGRAMS = rows("programs", TREE, FINGERPRINT, BASE, SIZE, KEYS, INBOXES, INLINED, NODES);

    public static final Field CREATURES = rows("creatures");
    public static final Field DEATHS = rows("deaths");
    public static final Field ITEMS = rows("items");
    public static final Field LOOT = rows("loot");
    public static final Field SPAWNS = rows("spawns");
    public static final Field PROJECTILES = rows("projectiles");
    public static final Field EFFECTS = rows("effects");

    static final Field X = Field.required("x", Shape.NUMBER, "");
    static final Field Y = Field.required("y", Shape.NUMBER, "");
    static final Field Z = Field.required("z", Shape.NUMBER, "");
    static final RowType POINT = RowType.of("Point", List.of(X, Y, Z), field -> true);

    /** The tables that programs are made from. */
    public static final RowType TABLES = RowType.of(
            "Bundle",
            List.of(
                    FORMAT,
                    CHECKSUM,
                    TICK_RATE,
                    FINGERPRINT,
                    FILES,
                    ATTRIBUTES,
                    VARIABLES,
                    EVENTS,
                    TEXTS,
                    TYPES,
                    CALLEES,
                    NODE_TYPES,
                    OP_KINDS,
                    OPS,
                    TASK,
                    PROGRAMS),
            field -> true);

    /** The configs, which refer to the tables. They are in the same object. */
    public static final RowType CONFIGS = new RowType("Bundle", List.of())
            .withRows(CREATURES, CreatureSchema.ROW)
            .withRows(DEATHS, DeathSchema.ROW)
            .withRows(ITEMS, ItemSchema.ROW)
            .withRows(LOOT, LootSchema.ROW)
            .withRows(SPAWNS, SpawnSchema.ROW)
            .withRows(PROJECTILES, ProjectileSchema.ROW)
            .withRows(EFFECTS, EffectSchema.ROW);

    /** The keys that each tree marks as parameters. */
    public static final Field TREES = rows("trees", RowType.NAME, PARAMETERS);

    /** What no engine needs to run, but Unity's inspector shows. It is in the same object too. */
    public static final RowType FOR_INSPECTORS = RowType.of("Bundle", List.of(TREES), field -> true);

    private BundleSchema() {}

    /** A hash of the lists of whole numbers. An engine trusts those, so a wrong one could make a tick run for ever. */
    public static int checksum(Row tables) {
        int hash = mix(0, tables.wholes(OPS));
        for (Row program : tables.rows(PROGRAMS)) {
            for (Field list : List.of(SIZE, KEYS, INBOXES, INLINED, NODES)) {
                hash = mix(hash, program.wholes(list));
            }
        }
        return hash;
    }

    private static int mix(int hash, IntStream words) {
        return words.reduce(hash, RandomHash::mix);
    }

    private static Field whole(String name) {
        return Field.required(name, Shape.NUMBER.whole(), "");
    }

    private static Field wholes(String name) {
        return Field.required(name, Shape.fixed(new Type.ListOf(Type.NUMBER)), "");
    }

    private static Field texts(String name) {
        return Field.required(name, Shape.TEXTS, "");
    }

    private static Field rows(String name, Field... columns) {
        return Field.required(name, new Shape.ListOf(Shape.group(columns)), "");
    }
}
