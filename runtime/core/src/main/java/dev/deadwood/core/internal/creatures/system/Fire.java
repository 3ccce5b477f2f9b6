package dev.deadwood.core.internal.creatures.system;

/**
 * The fire on a creature, which {@link CombatSystem} lights and burns. Times are microseconds.
 *
 * @param next when it next does its damage, which is once a second
 * @param by the id of whoever lit it, or none
 */
public record Fire(long until, long next, double damage, int by) {}
