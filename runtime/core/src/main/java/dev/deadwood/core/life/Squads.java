package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import java.util.List;

/** The squads of a {@link Life}. A squad is all the living creatures that have its name. */
public final class Squads {
    private final LifeSimulation life;

    Squads(LifeSimulation life) {
        this.life = life;
    }

    /** Moves a creature to a squad or, given empty text, out of any. */
    public void join(Being being, String squad) {
        life.squads.join(life.own(being), squad);
    }

    /** The name of a creature's squad; empty if it has none. */
    public String of(Being being) {
        return life.own(being).squad();
    }

    /** The members of a squad, with the leader first. */
    public List<Being> members(String squad) {
        return List.copyOf(life.squads.members(squad));
    }
}
