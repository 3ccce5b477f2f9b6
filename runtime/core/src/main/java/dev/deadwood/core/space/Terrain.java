package dev.deadwood.core.space;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;

/**
 * What a game's world is like. The defaults are an empty plain at noon. {@code asker} is the id of the entity whose tree asks, or
 * {@link Entity#NONE_ID}.
 */
public interface Terrain {
    /** One of easy, normal and hard. */
    default String difficulty() {
        return "normal";
    }

    /** The date in the game, as {@code MM-DD}. */
    default String date() {
        return "06-21";
    }

    /** The time of day, from 0 up to 24. */
    default double hour() {
        return 12;
    }

    /** How strongly the sun shines, from 0 at night to 1. */
    default double daylight() {
        return 1;
    }

    /** From 0, dark, to {@link Space#FULL_LIGHT}. */
    default double light(long asker, Point at) {
        return Space.FULL_LIGHT * daylight();
    }

    /** Whether anything keeps the sun off the place. */
    default boolean hasRoof(long asker, Point at) {
        return false;
    }

    /** Metres of water above the place. */
    default double waterDepth(long asker, Point at) {
        return 0;
    }

    /** Whether a closed door stands at the place. */
    default boolean hasDoor(long asker, Point at) {
        return false;
    }

    /** Breaks the door at a place. It is never called while trees tick. */
    default void breakDoor(long breaker, Point at) {}

    /** The points of interest that have this tag, in a fixed order. */
    default List<Point> places(long asker, String tag) {
        return List.of();
    }

    /** The ground above or below a place, for a spawn rule, {@code pickPoint} or {@code ground()}; nowhere if there is none. */
    default Point ground(long asker, Point near) {
        return near;
    }

    /** Whether a body this wide has ground under it and touches no wall. */
    default boolean canStand(long asker, Point at, double width) {
        return true;
    }

    /** Where a spawn rule that names no place may spawn. */
    default Area bounds() {
        return new Area(0, 0, 64, 64);
    }
}
