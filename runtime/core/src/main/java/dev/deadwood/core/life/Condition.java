package dev.deadwood.core.life;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.creatures.config.SavedKey;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes the variables, modifiers and equipment of creatures in a {@link Life}. Their attributes follow at once. */
public final class Condition {
    private final LifeSimulation life;

    Condition(LifeSimulation life) {
        this.life = life;
    }

    /** Writes a variable. The creature must have it. */
    public void set(Being being, String variable, Object value) {
        life.condition.set(life.own(being), variable, value);
    }

    /** Adds a modifier. One of the same name and attribute is replaced or, if {@code stack}, has its amount added to the new one's. */
    public void addModifier(Being being, Modifier modifier, boolean stack) {
        life.condition.addModifier(life.own(being), modifier, stack);
    }

    /** Removes a modifier that was added, if it is there. */
    public void removeModifier(Being being, String name, String attribute) {
        life.condition.removeModifier(life.own(being), name, attribute);
    }

    /** Puts an item in a slot or, given null, empties it. */
    public void equip(Being being, GearSlot slot, @Nullable Gear gear) {
        life.condition.equip(life.own(being), slot, gear);
    }

    /** Every modifier that counts now: from its files, its equipment and its trees. */
    public List<Modifier> modifiersOf(Being being) {
        return life.condition.modifiersOf(life.own(being));
    }

    /** An attribute before any modifier. */
    public double baseOf(Being being, String attribute) {
        return life.condition.baseOf(life.own(being), attribute);
    }

    /** The variables that the creature's file lists under {@code saved}, by their keys. */
    public Json.Obj save(Being being) {
        return life.condition.save(life.own(being));
    }

    /**
     * Reads what {@link #save} wrote. A variable whose key is absent stays as it is.
     *
     * @throws IllegalArgumentException if a value is of the wrong type, in which case nothing has changed
     */
    public void load(Being being, Json.Obj saved) {
        life.condition.load(life.own(being), saved);
    }

    /** For each saved key that holds numbers, how to store them: double, float, long, int, short or byte. */
    public Map<String, String> savedNumberTypes(Being being) {
        return life.own(being).compiledCreature().saved().stream()
                .filter(SavedKey::holdsNumbers)
                .collect(Collectors.toMap(SavedKey::key, SavedKey::storage));
    }
}
