package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.config.ProjectileType;
import dev.deadwood.core.life.Projectile;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;

/**
 * The strikes and projectiles that are drawn at one tick. Times are microseconds. Immutable.
 *
 * @param landings the strikes that have landed in the last half second, oldest first
 * @param impacts where projectiles have stopped in that time, oldest first
 * @param kinds the project's projectiles by name, for their looks
 */
public record AttackFrame(
        List<Strike> strikes,
        List<Landing> landings,
        List<Projectile> projectiles,
        List<Impact> impacts,
        Map<String, ProjectileType> kinds) {
    public static final AttackFrame NONE = new AttackFrame(List.of(), List.of(), List.of(), List.of(), Map.of());

    /** A strike landed on this ground. */
    public record Landing(Strike.Zone zone, long time) {}

    /** The projectile with this id stopped here. */
    public record Impact(long id, String kind, Point at, long time) {}
}
