package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Origin;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.value.Point;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The items, actors, effects and sounds in a {@link Life}. */
public final class Props {
    private final LifeSimulation life;

    Props(LifeSimulation life) {
        this.life = life;
    }

    /** A copy of all of them, oldest first, so a loop over it may take any. */
    public Collection<Prop> all() {
        return List.copyOf(life.props.all());
    }

    /** Plays the creature's sound of this name or, if it has none, the asset of this name. */
    public void play(Being being, String sound, double volume) {
        life.props.play(life.own(being), sound, volume);
    }

    /** Puts items on the ground. {@code source} is whoever dropped them. An item that the project lacks is ignored. */
    public void drop(@Nullable Being source, Gear gear, int count, Point at) {
        life.props.drop(Origin.of(source == null ? null : life.own(source)), gear, count, at);
    }

    /** The nearest item of this name within a metre of a creature's body, the oldest among equals. */
    public Optional<Prop> reachable(Being being, String item) {
        return life.props.reachable(life.own(being), item);
    }

    /** Has a creature equip one such item, if one is reachable, and drop what it had in that slot. */
    public void pickUp(Being being, String item, double dropChance) {
        life.props.pickUp(life.own(being), item, dropChance);
    }

    /**
     * Takes up to {@code count} of the prop with this id out of the world, as when the game puts an item in an inventory or makes an
     * entity of its own for it. It returns what was taken; nothing if the prop is gone.
     */
    public Optional<Prop> take(int id, int count) {
        return life.props.take(id, count);
    }
}
