package dev.deadwood.core.item;

import static dev.deadwood.core.internal.android.Backports.toList;

import java.util.List;
import java.util.stream.Stream;

/**
 * One item, as a creature has it.
 *
 * @param dropChance how likely it is to drop on death; negative leaves that to the loot table
 * @param marks what trees have marked it with, such as an enchantment
 */
public record Gear(String item, double wear, double dropChance, List<String> marks) {
    public static Gear of(String item) {
        return new Gear(item, 0, -1, List.of());
    }

    public Gear worn(double more) {
        return new Gear(item, wear + more, dropChance, marks);
    }

    public Gear droppingAt(double chance) {
        return new Gear(item, wear, chance, marks);
    }

    public Gear marked(String mark) {
        return new Gear(
                item,
                wear,
                dropChance,
                Stream.concat(marks.stream(), Stream.of(mark))
                        .distinct()
                        .sorted()
                        .collect(toList()));
    }
}
