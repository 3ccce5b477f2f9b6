package dev.deadwood.core.internal.creatures.system;

/**
 * The flames on a creature. Times are microseconds.
 *
 * @param next when it next does its damage, which is once a second
 * @param by the id of whoever lit it, or none
 */
public record Fire(long until, long next, double damage, int by) {}
