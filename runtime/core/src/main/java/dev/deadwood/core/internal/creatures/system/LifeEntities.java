package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/** The creatures of a Life, as the world verbs see them. */
record LifeEntities(LifeSimulation life) implements Entities {
    @Override
    public void requireHealth() {}

    @Override
    public long self(RunState run) {
        return run.owner() instanceof SimulatedBeing own ? own.id : Entity.NONE_ID;
    }

    @Override
    public boolean exists(long id) {
        return life.table.rowOf(id) != BeingTable.NO_ROW;
    }

    @Override
    public boolean isAlive(long id) {
        int row = life.table.rowOf(id);
        return row != BeingTable.NO_ROW && life.table.has(row, Traits.ALIVE);
    }

    @Override
    public boolean isFindable(long id, String tag) {
        SimulatedBeing being = life.find(id);
        return being != null
                && being.isIndexed()
                && (tag.isEmpty() || being.creature().tags().contains(tag));
    }

    @Override
    public double position(RunState run, long id) {
        BeingTable table = life.table;
        int row = table.rowOf(id);
        if (row == BeingTable.NO_ROW || life.space == null) {
            return run.point(position(id));
        }
        return run.point(table.xs[row], table.ys[row], table.z(row));
    }

    @Override
    public Point position(long id) {
        int row = life.table.rowOf(id);
        if (row != BeingTable.NO_ROW && life.space != null) {
            return new Point(life.table.xs[row], life.table.ys[row], life.table.z(row));
        }
        return row == BeingTable.NO_ROW ? Point.NOWHERE : life.table.being(row).position();
    }

    @Override
    public Point facing(long id) {
        SimulatedBeing being = life.find(id);
        return being == null ? Point.NOWHERE : being.facing();
    }

    @Override
    public Point velocity(long id) {
        SimulatedBeing being = life.find(id);
        return being == null ? new Point(0, 0) : being.velocity();
    }

    @Override
    public double distance(long id, double x, double y, double z) {
        SimulatedBeing being = life.find(id);
        return being == null ? Double.POSITIVE_INFINITY : being.distanceTo(x, y, z);
    }

    @Override
    public double distance(long id, long other) {
        SimulatedBeing being = life.find(other);
        return being == null ? Double.POSITIVE_INFINITY : distance(id, being.x(), being.y(), being.z());
    }

    @Override
    public double width(long id) {
        int row = life.table.rowOf(id);
        return row == BeingTable.NO_ROW ? 0 : life.table.widths[row];
    }

    @Override
    public double health(long id) {
        SimulatedBeing being = life.find(id);
        return being == null ? 0 : being.health();
    }

    @Override
    public void order(RunState run, CompiledNode node, Runnable change) {
        if (run.owner() instanceof SimulatedBeing self) {
            life.order(self, change);
        } else {
            // The tree of a projectile whose shooter has gone. It never runs while brains tick.
            change.run();
        }
    }

    @Override
    public Runnable damaging(long victim, long attacker, double amount, String cause) {
        SimulatedBeing target = requireNonNull(life.find(victim));
        SimulatedBeing by = life.find(attacker);
        return () -> life.combat.hurt(target, by, amount, cause);
    }

    @Override
    public Runnable healing(long id, double amount) {
        SimulatedBeing target = requireNonNull(life.find(id));
        return () -> life.combat.heal(target, amount);
    }
}
