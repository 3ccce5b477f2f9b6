package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.BirthSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings creatures into a {@link Life}. */
public final class Births {
    private final BirthSystem system;

    Births(BirthSystem system) {
        this.system = system;
    }

    /**
     * Spawns a creature, and returns it; null if the population is at its limit.
     *
     * @param rule the spawn rule whose onSpawn tree it runs; empty for none
     * @param prepare is given the new creature before any of its trees has run
     */
    public @Nullable Being spawn(String creature, Point at, String rule, Consumer<Being> prepare) {
        return system.spawn(creature, at, rule, prepare::accept);
    }

    /**
     * Replaces a creature, with no death, by one of another kind, and returns that; null if the old one is already being removed. It keeps its position,
     * its heading, its label, and those of the named variables that both kinds have.
     */
    public @Nullable Being convert(Being old, String creature, List<String> variables, boolean keepItems) {
        return system.convert((SimulatedBeing) old, creature, variables, keepItems);
    }

    /** Gives a creature a name of its own. */
    public void label(Being being, String label) {
        system.label((SimulatedBeing) being, label);
    }

    /** Sets how many creatures there may be, corpses included. */
    public void capAt(int population) {
        system.capAt(population);
    }
}
