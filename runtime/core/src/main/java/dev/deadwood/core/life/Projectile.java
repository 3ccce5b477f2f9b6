package dev.deadwood.core.life;

import dev.deadwood.core.value.Point;
import java.util.List;

/**
 * A projectile in flight. Its height is that of the feet of a creature that it would hit squarely, so draw it higher.
 *
 * @param kind the name of its file
 * @param direction a step of one metre
 * @param until when its life span ends, in microseconds
 * @param shooter an id. That creature may have gone since
 * @param shooterKind the name of the shooter's creature file, which says who its friends are
 * @param target the id of the creature that it was aimed at, or {@link dev.deadwood.core.value.Entity#NONE_ID}
 * @param pierced the ids of those that it has passed through
 */
public record Projectile(
        long id,
        String kind,
        Point at,
        Point direction,
        long until,
        double damage,
        long shooter,
        String shooterKind,
        long target,
        List<Long> pierced) {}
