package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.value.Entity;
import java.util.List;

/**
 * What one roll of a table gave.
 *
 * @param stripped the slots whose equipment is among the stacks
 */
public record Loot(List<Stack> stacks, int experience, List<GearSlot> stripped) {
    /** Some of one item. */
    public record Stack(Gear gear, int count) {}

    /**
     * How a creature came to die.
     *
     * @param kinds the killer's creature and those that it extends
     */
    public record Kill(long killer, List<String> kinds, boolean byPlayer, double looting) {
        public static final Kill UNAIDED = new Kill(Entity.NONE_ID, List.of(), false, 0);
    }
}
