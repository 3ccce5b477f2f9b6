package dev.deadwood.core.life;

/** All the run state of a {@link Life} between two ticks, for rewinding. Immutable. Only Deadwood implements this. */
public interface LifeState {
    /** How many ticks had been run. */
    int ticks();
}
