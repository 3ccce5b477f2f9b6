package dev.deadwood.world.sim;

import dev.deadwood.core.life.LifeState;
import dev.deadwood.world.plan.Placement;
import java.util.List;

/** All the run state of a world between two ticks. Immutable. */
public final class WorldState {
    final LifeState life;
    final List<Actor.Motion> motions;
    final List<Integer> brokenDoors;

    /** What each was given at the start, by which a later edit is told from a change in play. */
    final List<Placement> placements;

    WorldState(LifeState life, List<Actor.Motion> motions, List<Integer> brokenDoors, List<Placement> placements) {
        this.life = life;
        this.motions = motions;
        this.brokenDoors = brokenDoors;
        this.placements = placements;
    }

    public LifeState life() {
        return life;
    }

    public int ticks() {
        return life.ticks();
    }

    /** Sixteen hex digits that are equal for equal states, on any JDK. */
    public String hash() {
        return Digest.of(List.of(life, motions, brokenDoors));
    }
}
