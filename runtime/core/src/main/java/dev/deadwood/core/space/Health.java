package dev.deadwood.core.space;

import dev.deadwood.core.value.Entity;

/** The health of a game's entities, if the game keeps it. Deadwood then keeps none. Nothing is changed while trees tick. */
public interface Health {
    /** An entity with 0 or less is dead. */
    double health(long id);

    /** A {@code Life} fills the health of a creature that it has spawned, and empties that of one that it has killed. */
    void setHealth(long id, double health);

    /**
     * Applies damage, by the game's own rules. What the entity's health falls by is the damage done.
     *
     * @param attacker an id, or {@link Entity#NONE_ID}
     */
    default void damage(long victim, long attacker, double amount, String cause) {
        setHealth(victim, Math.max(0, health(victim) - amount));
    }

    /** Gives health back. A {@code Life} never gives more than the creature's {@code maxHealth} has room for. */
    default void heal(long id, double amount) {
        setHealth(id, health(id) + amount);
    }

    /** Whether the game keeps this creature's health, or leaves it to the {@code Life}. It is asked once, when the creature appears. */
    default boolean owns(long id) {
        return true;
    }
}
