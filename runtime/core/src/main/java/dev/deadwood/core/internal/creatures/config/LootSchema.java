package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Map;

/** The fields of a {@code .loot.json} file. */
public final class LootSchema {
    /** What its expressions can name, beside {@code self}, which is whoever died. */
    public static final Map<String, Type> NAMES =
            Map.of("killer", Type.ENTITY, "byPlayer", Type.BOOL, "looting", Type.NUMBER);

    private static final Shape.Value COUNT = Shape.computed(Type.NUMBER).whole().between(0, 1_000_000);
    private static final Shape.Value SHARE = Shape.computed(Type.NUMBER).between(0, 1);

    static final Field ROLLS = optional("rolls", COUNT.between(0, 1000), "How many times an entry is drawn.")
            .preset(1);
    static final Field CHANCE = optional("chance", SHARE, "How likely the pool is to be used at all.")
            .preset(1);
    static final Field KILLED_BY_PLAYER = optional(
                    "killedByPlayer", Shape.FLAG, "Only if the killer has the tag player.")
            .preset(false);
    static final Field KILLER = optional(
            "killer", Shape.Text.CREATURE_NAME, "Only if the killer is this creature, or one that extends it.");
    static final Field MIN_LOOTING = optional(
                    "minLooting", Shape.NUMBER.atLeast(0), "Only if the killer's looting attribute is at least this.")
            .preset(0);
    static final Field WHEN =
            optional("when", Shape.Text.CONDITION, "Only if this holds. It can name killer, byPlayer and looting.");
    static final Field ITEM = optional("item", Shape.Text.ITEM_NAME, "The item that drops. Left out: nothing.");
    static final Field TABLE = optional(
            "table",
            Shape.Text.LOOT_NAME,
            "Another loot table, whose pools are rolled in place of an item. The fewest and the most then say how many times.");
    static final Field UNIQUE = optional(
                    "unique", Shape.FLAG, "No entry is drawn twice. The rolls end early if none is left.")
            .preset(false);
    static final Field WEIGHT = optional(
                    "weight", Shape.NUMBER.between(0, 1e9), "Its weight: how likely it is compared with the others.")
            .preset(1);
    static final Field MIN = optional("min", COUNT, "The fewest that drop.").preset(1);
    static final Field MAX = optional("max", COUNT, "The most that drop. Left out: the same as the fewest.");
    static final Field EXPERIENCE =
            optional("experience", COUNT, "The experience that drops.").preset(0);
    static final Field EQUIPMENT_CHANCE = optional(
                    "equipmentChance",
                    SHARE,
                    "How likely each piece of equipment is to drop, unless it has a chance of its own.")
            .preset(0);

    static final Field ENTRIES = required(
                    "entries",
                    new Shape.ListOf(Shape.group(ITEM, TABLE, WEIGHT, MIN, MAX, WHEN)),
                    "What a roll can give.")
            .preset(Json.of(List.of(Json.Obj.EMPTY)));

    public static final Shape.Group POOL = Shape.group(
            optional("name", Shape.TEXT, "A display name."),
            ROLLS,
            UNIQUE,
            CHANCE,
            KILLED_BY_PLAYER,
            KILLER,
            MIN_LOOTING,
            WHEN,
            ENTRIES);

    static final Field POOLS = optional("pools", new Shape.ListOf(POOL), "Each pool is rolled on its own.");

    static final Field SLOT_CHANCES = optional(
            "slotChances",
            ItemSchema.eachSlot(SHARE),
            "Drop chances for single slots. They replace the equipment chance.");

    public static final Shape.Group FILE =
            Shape.group(Field.FORMAT, Field.NOTE, POOLS, EXPERIENCE, EQUIPMENT_CHANCE, SLOT_CHANCES);

    public static final RowType ROW = RowType.ofFile("Loot", FILE, field -> true, RowType.PROGRAM);

    private LootSchema() {}
}
