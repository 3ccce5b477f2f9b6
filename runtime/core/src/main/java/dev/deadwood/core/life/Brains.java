package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;

/** Says when the creatures of a {@link Life} think. Their reactions, fire and deaths go on in every tick. */
public final class Brains {
    private final LifeSimulation life;

    Brains(LifeSimulation life) {
        this.life = life;
    }

    /**
     * Has a creature think once in so many ticks, and walk on in between. Creatures with one interval are spread evenly over its
     * ticks. Events wait for the creature, which thinks out of turn while two of one name do.
     */
    public void thinkEvery(Being being, int ticks) {
        life.brains.thinkEvery(life.own(being), ticks);
    }

    /** Stops a creature's thinking and walking. No task is halted, its timers run on, and up to 1,000 events wait for it. */
    public void pause(Being being) {
        life.brains.setPaused(life.own(being), true);
    }

    /** Ends a {@link #pause}. */
    public void resume(Being being) {
        life.brains.setPaused(life.own(being), false);
    }
}
