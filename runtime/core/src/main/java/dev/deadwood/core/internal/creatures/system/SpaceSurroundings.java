package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.GameSurroundings;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The surroundings that a {@link Space} describes. It knows only the ground, so heights are tested here. */
final class SpaceSurroundings implements Surroundings, Terrain {
    private final LifeSimulation life;
    private final Space space;
    /** The same, if it is one. */
    private final @Nullable IndexedSpace indexed;

    SpaceSurroundings(LifeSimulation life, Space space) {
        this.life = life;
        this.space = space;
        indexed = space instanceof IndexedSpace own ? own : null;
    }

    @Override
    public Terrain terrain() {
        return this;
    }

    @Override
    public <C> long nearest(
            long asker, double x, double y, double z, double range, String tag, Filter<C> filter, C context) {
        if (z != 0 || life.anyHeight) {
            Point centre = new Point(x, y, z);
            return GameSurroundings.nearestOf(
                    within(asker, centre, range, tag), life.entities, centre, filter, context);
        }
        if (indexed != null) {
            return indexed.nearestId(x, y, range, tag, filter, context);
        }
        Being found = space.nearest(x, y, range, tag, filter, context);
        return found == null ? Entity.NONE_ID : found.id();
    }

    @Override
    public long[] within(long asker, Point centre, double range, String tag) {
        boolean isLevel = centre.z() == 0 && !life.anyHeight;
        List<Being> near = space.within(centre.x(), centre.y(), range, tag);
        long[] ids = new long[near.size()];
        int count = 0;
        for (Being being : near) {
            if (isLevel || being.position().distanceTo(centre) <= range) {
                ids[count++] = being.id();
            }
        }
        return count == ids.length ? ids : Arrays.copyOf(ids, count);
    }

    @Override
    public int countLiving(long asker, Point centre, double range, String tag, Entities entities) {
        if (indexed != null && life.isReadOnly() && centre.z() == 0 && !life.anyHeight && range >= 0) {
            return indexed.countLiving(centre.x(), centre.y(), range, tag);
        }
        return Surroundings.super.countLiving(asker, centre, range, tag, entities);
    }

    @Override
    public boolean canSee(long asker, long other) {
        if (indexed != null) {
            return indexed.canSee(life.table.rowOf(asker), life.table.rowOf(other));
        }
        return space.canSee(being(asker), being(other));
    }

    @Override
    public boolean canReach(long walker, double x, double y, double z, Space.Route route) {
        return space.canReach(being(walker), x, y, route);
    }

    @Override
    public boolean canReach(RunState run, double x, double y, double z, Space.Route route) {
        return space.canReach(run.owner() instanceof SimulatedBeing self ? self : being(run.self()), x, y, route);
    }

    @Override
    public double raycast(long asker, Point from, Point to) {
        if (!from.isSomewhere() || !to.isSomewhere()) {
            return 0;
        }
        return Math.max(0, Math.min(1, space.raycast(from.x(), from.y(), to.x(), to.y())));
    }

    @Override
    public double pathLength(long walker, Point to) {
        return space.pathLength(being(walker), to.x(), to.y());
    }

    @Override
    public Point obstacle(long walker) {
        return space.obstacle(being(walker));
    }

    @Override
    public boolean isFlat() {
        return true;
    }

    @Override
    public Navigation.Progress walk(
            RunState run,
            String node,
            double x,
            double y,
            double z,
            long target,
            double speed,
            double within,
            Space.Route route) {
        space.moveToward((SimulatedBeing) run.owner(), x, y, speed, route);
        return Navigation.Progress.MOVING;
    }

    @Override
    public boolean keepWalking(
            RunState run, double x, double y, long target, double speed, double within, Space.Route route) {
        int row = ((SimulatedBeing) run.owner()).row;
        if (indexed == null || life.anyHeight || !indexed.hasOrder(row, x, y, speed, route)) {
            return false;
        }
        life.table.rests.noteWalk(row, target == Entity.NONE_ID ? BeingTable.NO_ROW : life.table.rowOf(target), within);
        return true;
    }

    @Override
    public void face(RunState run, CompiledNode node, double x, double y, double z) {
        space.face((SimulatedBeing) run.owner(), x, y);
    }

    @Override
    public void push(long id, double dx, double dy) {
        space.push(being(id), dx, dy);
    }

    @Override
    public String difficulty() {
        return space.difficulty();
    }

    @Override
    public String date() {
        return space.date();
    }

    @Override
    public double hour() {
        return space.hour();
    }

    @Override
    public double daylight() {
        return space.daylight();
    }

    @Override
    public double light(long asker, Point at) {
        return space.light(at.x(), at.y());
    }

    @Override
    public boolean hasRoof(long asker, Point at) {
        return space.hasRoof(at.x(), at.y());
    }

    @Override
    public double waterDepth(long asker, Point at) {
        return space.waterDepth(at.x(), at.y());
    }

    @Override
    public boolean hasDoor(long asker, Point at) {
        return space.hasDoor(at.x(), at.y());
    }

    @Override
    public void breakDoor(long breaker, Point at) {
        space.breakDoor(at.x(), at.y());
    }

    @Override
    public List<Point> places(long asker, String tag) {
        return space.places(tag);
    }

    @Override
    public boolean canStand(long asker, Point at, double width) {
        return space.canStand(at.x(), at.y(), width);
    }

    @Override
    public Area bounds() {
        return space.bounds();
    }

    private Being being(long id) {
        return requireNonNull(life.find(id));
    }
}
