package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import java.util.List;
import java.util.Set;

/** The fields of an {@code .item.json} file, and of equipment. */
public final class ItemSchema {
    public static final Type.Choice SLOT_TYPE = new Type.Choice(
            "slot", GearSlot.ALL.stream().map(GearSlot::toString).collect(toList()));

    private static final Field SLOT = Field.optional(
                    "slot", Shape.fixed(ItemSchema.SLOT_TYPE), "Where it goes when it is equipped or picked up.")
            .preset("mainHand");
    private static final Field RANK = Field.optional(
                    "rank", Shape.NUMBER, "How good it is, for trees that compare items with itemRank.")
            .preset(1);
    private static final Field DURABILITY = Field.optional(
                    "durability", Shape.NUMBER.atLeast(0), "The wear at which it breaks. At 0 it never wears.")
            .preset(0);
    private static final Field LIFE_SPAN = Field.optional(
                    "lifeSpan", Shape.NUMBER.in("s"), "How long it lies on the ground. Negative is for ever.")
            .preset(300);
    private static final Field FIGURE = Field.optional(
                    "figure",
                    Shape.oneOf("lump", "bar", "gem", "egg", "blade", "tool", "helmet", "mask", "garment"),
                    "Which drawing the preview uses if there is no picture.")
            .preset("lump");
    private static final Field COLOUR =
            Field.optional("colour", Shape.Text.COLOUR, "Its colour.").preset("#c9ced6");

    private static final Field ID =
            Field.optional("id", Shape.TEXT, "What the game calls it. Left out: the file's name.");

    private static final Field TAGS = Field.optional("tags", Shape.TEXTS, "Names that trees test for with itemHasTag.");

    private static final Field MODIFIERS = Field.optional(
            "modifiers", Modifiers.NAMED, "What it does to the attributes of whoever has it in its slot.");

    private static final Field LOOK = Field.optional(
            "look",
            Shape.group(
                    FIGURE,
                    COLOUR,
                    SpriteSchema.PICTURE,
                    SpriteSchema.FRAME_WIDTH,
                    SpriteSchema.FRAME_HEIGHT,
                    SpriteSchema.FRAMES,
                    SpriteSchema.FPS,
                    SpriteSchema.SCALE),
            "How the preview draws it.");

    public static final Shape.Group FILE =
            Shape.group(Field.FORMAT, Field.NOTE, ID, TAGS, SLOT, RANK, DURABILITY, LIFE_SPAN, MODIFIERS, LOOK);

    public static final RowType ROW = RowType.ofFile("Item", FILE, field -> !SpriteSchema.ALL.contains(field));

    private ItemSchema() {}

    /** The slot of this name, or else the main hand. */
    public static GearSlot slotNamed(String name) {
        return GearSlot.ALL.get(Math.max(0, SLOT_TYPE.values().indexOf(name)));
    }

    /** An object with a field for each slot. */
    public static Shape.Group eachSlot(Shape shape) {
        return new Shape.Group(GearSlot.ALL.stream()
                .map(slot -> Field.optional(slot.toString(), shape, ""))
                .collect(toList()));
    }

    /** Reads a file whatever its problems. */
    public static ItemType read(String name, Source file) {
        return of(
                RowCompiler.PLAIN.read(ROW, List.of(file.root(new Problems()))).with(RowType.NAME, name));
    }

    static Row compile(Cursor file, Library library) {
        MODIFIERS.in(file).members().forEach(at -> library.find(Shape.Text.ATTRIBUTE_NAME, Modifiers.ATTRIBUTE.in(at)));
        return RowCompiler.PLAIN.read(ROW, List.of(file));
    }

    static ItemType of(Row row) {
        return new ItemType(
                row.name(),
                row.text(ID).isEmpty() ? row.name() : row.text(ID),
                Set.copyOf(row.texts(TAGS)),
                slotNamed(row.text(SLOT)),
                row.number(RANK),
                row.number(DURABILITY),
                row.number(LIFE_SPAN),
                row.rows(MODIFIERS).stream()
                        .map(modifier -> Modifiers.of(modifier, modifier.number(Modifiers.AMOUNT)))
                        .collect(toList()),
                row.row(LOOK).text(FIGURE),
                row.row(LOOK).text(COLOUR));
    }
}
