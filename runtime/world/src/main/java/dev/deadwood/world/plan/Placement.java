package dev.deadwood.world.plan;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.value.Point;
import java.util.Map;

/**
 * A creature at the start.
 *
 * @param id its index in the world file
 * @param parameters values for its brain's parameters: the creature's own, overridden by this one's
 */
public record Placement(int id, Creature creature, String label, Point at, Map<String, Object> parameters) {}
