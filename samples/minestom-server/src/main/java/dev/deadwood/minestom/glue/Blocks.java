package dev.deadwood.minestom.glue;

import static dev.deadwood.minestom.glue.Entities.point;
import static dev.deadwood.minestom.glue.Entities.pos;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.pathfinding.generators.GroundNodeGenerator;
import net.minestom.server.instance.Instance;

/** The instance's clock, light and blocks. All chunks within {@code bounds} are loaded. */
record Blocks(Instance instance, Area bounds) implements Terrain {
    /** Minecraft's clock starts at six in the morning, and counts 1,000 to the hour. */
    @Override
    public double hour() {
        return (instance.getTime() / 1000.0 + 6) % 24;
    }

    @Override
    public double daylight() {
        return Math.clamp(Math.min(hour() - 5, 19 - hour()), 0, 1);
    }

    /** The yard has no lamps, so the default {@code light}, which follows the daylight, is right wherever there is no roof. */
    @Override
    public boolean hasRoof(long asker, Point at) {
        return instance.getSkyLight(pos(at).blockX(), pos(at).blockY(), pos(at).blockZ()) < Space.FULL_LIGHT;
    }

    @Override
    public double waterDepth(long asker, Point at) {
        Pos surface = pos(at).withY(Math::floor);
        while (bounds.contains(at) && instance.getBlock(surface).liquid()) {
            surface = surface.add(0, 1, 0);
        }
        return Math.max(0, surface.y() - at.z());
    }

    /** The lowest ground, so that a place under a roof stays under it. */
    @Override
    public Point ground(long asker, Point near) {
        Pos feet = pos(near).withY(instance.getCachedDimensionType().minY());
        while (bounds.contains(near) && instance.getBlock(feet).solid()) {
            feet = feet.add(0, 1, 0);
        }
        return bounds.contains(near) ? point(feet) : Point.NOWHERE;
    }

    @Override
    public boolean canStand(long asker, Point at, double width) {
        return bounds.contains(at)
                && instance.getBlock(pos(at).sub(0, 0.5, 0)).solid()
                && !new GroundNodeGenerator().pointInvalid(instance, pos(at), new BoundingBox(width, 1.9, width));
    }
}
