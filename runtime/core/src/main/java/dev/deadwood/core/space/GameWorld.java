package dev.deadwood.core.space;

import dev.deadwood.core.internal.Facade;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.creatures.world.GameParts;

/**
 * The world of a game that has entities of its own, for {@code Bindings.world} or a {@code Life}. Give it the parts that your trees
 * use. Loading a tree that needs another fails, with an error that names the part.
 */
public final class GameWorld extends Facade<GameParts> {
    /** A world with only positions, on an empty plain. */
    public GameWorld(Positions positions) {
        super(new GameParts(positions));
    }

    /** For searches and sight. Without them, a {@code Life} looks at every creature, and nothing blocks a view. */
    public GameWorld senses(Senses senses) {
        Facades.unwrap(this).senses = senses;
        return this;
    }

    /** For {@code moveTo}, {@code pickPoint} and {@code canReach()}. */
    public GameWorld navigation(Navigation navigation) {
        Facades.unwrap(this).navigation = navigation;
        return this;
    }

    /** For {@code attack}, {@code damage}, {@code heal} and {@code health}. Without it, a {@code Life} keeps health itself. */
    public GameWorld health(Health health) {
        Facades.unwrap(this).health = health;
        return this;
    }

    /** For light, water, doors and the ground. */
    public GameWorld terrain(Terrain terrain) {
        Facades.unwrap(this).terrain = terrain;
        return this;
    }

    /** For the creatures that a {@code Life} spawns. Without them, a spawn by a tree or a death is a fault. */
    public GameWorld bodies(Bodies bodies) {
        Facades.unwrap(this).bodies = bodies;
        return this;
    }
}
