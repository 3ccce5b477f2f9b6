package dev.deadwood.core.life;

/**
 * The flames on a creature. Times are microseconds.
 *
 * @param next when it next does its damage, which is once a second
 */
public record Fire(long until, long next, double damage) {}
