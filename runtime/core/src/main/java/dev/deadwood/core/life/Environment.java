package dev.deadwood.core.life;

import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.List;

/** What a game's world is like. The defaults are an empty plain at noon. */
public interface Environment {

    /** The light in full sun. */
    int FULL_LIGHT = 15;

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

    /** From 0, dark, to {@link #FULL_LIGHT}. */
    default double light(double x, double y) {
        return FULL_LIGHT * daylight();
    }

    default boolean hasRoof(double x, double y) {
        return false;
    }

    /** Whether a closed door stands at the place. */
    default boolean hasDoor(double x, double y) {
        return false;
    }

    /** The points of interest that have this tag, in a fixed order. */
    default List<Point> places(String tag) {
        return List.of();
    }

    /** Metres of water. */
    default double waterDepth(double x, double y) {
        return 0;
    }

    /** Whether a body this wide has ground under it and touches no wall. */
    default boolean canStand(double x, double y, double width) {
        return true;
    }

    /** Where a spawn rule that names no place may spawn. */
    default Area bounds() {
        return new Area(0, 0, 64, 64);
    }
}
