package dev.deadwood.core.item;

import dev.deadwood.core.attribute.Modifier;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import java.util.List;
import java.util.Set;

/**
 * A kind of item, from an {@code .item.json} file.
 *
 * @param id what the game calls it
 * @param durability the wear at which it breaks; 0 if it never wears
 * @param modifiers what it does to whoever has it in its slot
 */
public record ItemType(
        String name,
        String id,
        Set<String> tags,
        GearSlot slot,
        double rank,
        double durability,
        double lifeSpan,
        List<Modifier> modifiers,
        String figure,
        String colour) {
    private static final Field SLOT = Field.optional(
                    "slot", Shape.fixed(GearSlot.TYPE), "Where it goes when it is equipped or picked up.")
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
                    "Which drawing the preview uses.")
            .preset("lump");
    private static final Field COLOUR =
            Field.optional("colour", Shape.Text.COLOUR, "Its colour.").preset("#c9ced6");

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            Field.NOTE,
            Field.optional("id", Shape.TEXT, "What the game calls it. Left out: the file's name."),
            Field.optional("tags", Shape.TEXTS, "Names that trees test for with itemHasTag."),
            SLOT,
            RANK,
            DURABILITY,
            LIFE_SPAN,
            Field.optional(
                    "modifiers", Modifier.NAMED, "What it does to the attributes of whoever has it in its slot."),
            Field.optional("look", Shape.group(FIGURE, COLOUR), "How the preview draws it."));

    public static ItemType read(String name, Cursor file, Library library) {
        Json.Obj json = file.object();
        return new ItemType(
                name,
                json.text("id").isEmpty() ? name : json.text("id"),
                Set.copyOf(json.texts("tags")),
                GearSlot.named(SLOT.text(json)),
                RANK.number(json),
                DURABILITY.number(json),
                LIFE_SPAN.number(json),
                file.at("modifiers").members().stream()
                        .map(at -> Modifier.read(at, library))
                        .toList(),
                FIGURE.text(json.object("look")),
                COLOUR.text(json.object("look")));
    }
}
