package dev.deadwood.core.item;

import dev.deadwood.core.creature.Modifier;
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
        String colour) {}
