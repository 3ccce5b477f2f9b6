package dev.deadwood.core.item;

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

    private final String key;

    GearSlot(String key) {
        this.key = key;
    }

    @Override
    public String toString() {
        return key;
    }
}
