package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.value.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the creatures of a {@link Life} see, hear and remember. */
public final class Perception {
    private final LifeSimulation life;

    Perception(LifeSimulation life) {
        this.life = life;
    }

    /** Those that a creature has sensed and not yet forgotten, in the order in which it first sensed them. */
    public List<Contact> contactsOf(Being being) {
        return life.own(being).contacts();
    }

    /** Makes a noise that is heard within so many metres. Those who hear it grow aware of {@code source} by {@code awareness}, from 0 to 1. */
    public void makeNoise(@Nullable Being source, Point at, double range, double awareness) {
        life.perception.makeNoise(source == null ? null : life.own(source), at, range, awareness);
    }

    /** Whether the first creature's faction counts the other as an enemy. */
    public boolean isEnemy(Being being, Being other) {
        return life.own(being)
                .creature()
                .faction()
                .isEnemyOf(life.own(other).creature().faction());
    }
}
