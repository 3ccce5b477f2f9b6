package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings creatures into a {@link Life}. */
public final class Births {
    private final LifeSimulation life;

    Births(LifeSimulation life) {
        this.life = life;
    }

    /**
     * Spawns a creature, and returns it; null if the population is at its limit.
     *
     * @param rule the spawn rule whose onSpawn tree it runs; empty for none
     * @param prepare is given the new creature before any of its trees has run
     */
    public @Nullable Being spawn(String creature, Point at, String rule, Consumer<Being> prepare) {
        return life.births.spawn(creature, at, rule, prepare::accept);
    }

    /**
     * Makes a creature of one of the game's entities, under the game's id. If the game keeps its health, that stays as it is.
     *
     * @param rule the spawn rule whose onSpawn tree it runs; empty for none
     * @param prepare is given the creature before any of its trees has run. In a {@link Space}, place it here
     * @throws IllegalArgumentException if the id is negative, is taken, or is not one that the game's positions know
     */
    public Being adopt(long id, String creature, String rule, Consumer<Being> prepare) {
        return life.births.adopt(id, creature, rule, true, prepare::accept);
    }

    /** As {@link #adopt}, for an entity that the game steers, such as a player. It can be found and hurt, and its reactions run. */
    public Being adoptWithoutBrain(long id, String creature) {
        return life.births.adopt(id, creature, "", false, being -> {});
    }

    /**
     * Replaces a creature, with no death, by one of another kind, and returns that; null if the old one is already being removed. It keeps its position,
     * its heading, its label, and those of the named variables that both kinds have.
     */
    public @Nullable Being convert(Being old, String creature, List<String> variables, boolean keepItems) {
        return life.births.convert(life.own(old), creature, variables, keepItems);
    }

    /** Gives a creature a name of its own. */
    public void label(Being being, String label) {
        life.births.label(life.own(being), label);
    }

    /** Sets how many creatures there may be, corpses included. */
    public void capAt(int population) {
        life.births.capAt(population);
    }
}
