package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.PropSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.value.Point;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The items, actors, effects and sounds in a {@link Life}. */
public final class Props {
    private final PropSystem system;

    Props(PropSystem system) {
        this.system = system;
    }

    /** All of them, oldest first. */
    public Collection<Prop> all() {
        return system.all();
    }

    /** Plays the creature's sound of this name or, if it has none, the asset of this name. */
    public void play(Being being, String sound, double volume) {
        system.play((SimulatedBeing) being, sound, volume);
    }

    /** Puts items on the ground. {@code source} is whoever dropped them. An item that the project lacks is ignored. */
    public void drop(@Nullable Being source, Gear gear, int count, Point at) {
        system.drop((SimulatedBeing) source, gear, count, at);
    }

    /** The nearest item of this name within a metre of a creature's body, the oldest among equals. */
    public Optional<Prop> reachable(Being being, String item) {
        return system.reachable((SimulatedBeing) being, item);
    }

    /** Has a creature equip one such item, if one is reachable, and drop what it had in that slot. */
    public void pickUp(Being being, String item, double dropChance) {
        system.pickUp((SimulatedBeing) being, item, dropChance);
    }
}
