package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.value.Point;

/** Where a creature is, which way it faces, and how fast it moved in the latest tick, in metres a second. */
record Pose(
        double x,
        double y,
        double z,
        double facingX,
        double facingY,
        double velocityX,
        double velocityY,
        double velocityZ) {
    static final Point STILL = new Point(0, 0);

    /** Stands in where the pose is kept elsewhere, so that a crowd does not hold on to old ones. */
    static final Pose UNUSED = at(STILL);

    static Pose of(Point at, Point facing, Point velocity) {
        return new Pose(at.x(), at.y(), at.z(), facing.x(), facing.y(), velocity.x(), velocity.y(), velocity.z());
    }

    /** That of a new creature. */
    static Pose at(Point place) {
        return of(place, new Point(0, 1), STILL);
    }

    Point position() {
        return new Point(x, y, z);
    }

    Point facing() {
        return new Point(facingX, facingY);
    }

    Point velocity() {
        return new Point(velocityX, velocityY, velocityZ);
    }
}
