package dev.deadwood.core.internal.creatures.system;

/**
 * How a creature came to be.
 *
 * @param tick the tick with whose random numbers its attributes are rolled
 * @param time in microseconds
 * @param spawner the index of the spawner whose cap it counts against, or -1
 * @param rule the spawn rule whose cap it counts against, if no spawner has that rule; else empty
 * @param generation how many deaths in a row have spawned it
 */
public record SpawnOrigin(int tick, long time, int spawner, String rule, int generation) {}
