package dev.deadwood.core.space;

import dev.deadwood.core.creature.Creature;

/**
 * A game's world, as the spatial verbs use it. Entities are ids; places are metres on the ground.
 *
 * <p>Questions must be answered from the world as it stood when the tick began. Orders are intents of the entity that
 * is thinking: they hold for this tick only, and take effect once all have thought. Except to {@link #exists}, only the
 * ids of entities that exist are passed.
 */
public interface Space {
    /** Whether the entity is in the world. Any id may be asked about, none included. */
    boolean exists(int entity);

    Creature creature(int entity);

    double x(int entity);

    double y(int entity);

    double health(int entity);

    boolean canSee(int entity, int other);

    /** Whether the entity could stand at the place, and has a way to it. */
    boolean canReach(int entity, double x, double y);

    /**
     * The nearest other entity within {@code range} that passes the filter, the lowest id among equals, or {@link
     * Entity#NONE_ID}. The filter has no side effects, so it may be asked in any order.
     */
    <C> int nearest(int entity, double range, Filter<C> filter, C context);

    /** Takes one tick's step along a way to a reachable place, at {@code speed} metres a second, and not past it. */
    void moveToward(int entity, double x, double y, double speed);

    void face(int entity, double x, double y);

    void attack(int entity, int target, double damage);

    void heal(int entity, double amount);

    /** Turns a flag of the entity's animation on or off. It stays so. */
    void setAnimation(int entity, String flag, boolean on);

    /** Says which entities a search wants. The context saves allocating a closure for each search. */
    @FunctionalInterface
    interface Filter<C> {
        boolean accepts(C context, int entity);
    }
}
