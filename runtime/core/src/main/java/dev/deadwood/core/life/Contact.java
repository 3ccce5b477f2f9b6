package dev.deadwood.core.life;

import dev.deadwood.core.value.Point;

/**
 * What a creature knows of another that it has sensed.
 *
 * @param id the other creature's
 * @param at where it was last sensed
 * @param sensedAt when that was, in microseconds
 * @param sense how that was: {@code sight}, {@code hearing}, {@code damage} or {@code ally}
 * @param awareness from 0 to 1. It fills while the other is sensed, and otherwise drains
 * @param noticed true from when awareness reaches 1 until the other is forgotten
 * @param visible whether it was seen at the latest look
 */
public record Contact(
        long id, Point at, long sensedAt, String sense, double awareness, boolean noticed, boolean visible) {}
