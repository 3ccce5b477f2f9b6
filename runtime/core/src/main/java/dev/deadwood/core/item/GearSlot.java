package dev.deadwood.core.item;

import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.List;

/** Where a creature holds or wears an item. {@code toString} gives the name used in files. */
public enum GearSlot {
    MAIN_HAND("mainHand"),
    OFF_HAND("offHand"),
    HEAD("head"),
    CHEST("chest"),
    LEGS("legs"),
    FEET("feet");

    public static final List<GearSlot> ALL = List.of(values());
    public static final Type.Choice TYPE =
            new Type.Choice("slot", ALL.stream().map(GearSlot::toString).toList());

    private final String key;

    GearSlot(String key) {
        this.key = key;
    }

    /** The slot of this name, or else the main hand. */
    public static GearSlot named(String name) {
        return ALL.get(Math.max(0, TYPE.values().indexOf(name)));
    }

    /** An object with a field for each slot. */
    public static Shape.Group each(Shape shape) {
        return new Shape.Group(
                ALL.stream().map(slot -> Field.optional(slot.key, shape, "")).toList());
    }

    @Override
    public String toString() {
        return key;
    }
}
