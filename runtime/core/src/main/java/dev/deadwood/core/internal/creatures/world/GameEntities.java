package dev.deadwood.core.internal.creatures.world;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/** The entities of a game that has no Life. All that is known of them is what the game says. */
record GameEntities(GameParts game) implements Entities {
    @Override
    public void requireHealth() {
        GameParts.require(game.health, "health");
    }

    @Override
    public long self(RunState run) {
        return run.self();
    }

    @Override
    public boolean exists(long id) {
        return position(id).isSomewhere();
    }

    @Override
    public boolean isAlive(long id) {
        return exists(id) && (game.health == null || game.health.health(id) > 0);
    }

    @Override
    public boolean isFindable(long id, String tag) {
        return exists(id);
    }

    @Override
    public double position(RunState run, long id) {
        return run.point(position(id));
    }

    @Override
    public Point position(long id) {
        return id < 0 ? Point.NOWHERE : game.positions.position(id);
    }

    @Override
    public Point facing(long id) {
        return exists(id) ? game.positions.facing(id) : Point.NOWHERE;
    }

    @Override
    public Point velocity(long id) {
        return exists(id) ? game.positions.velocity(id) : new Point(0, 0);
    }

    @Override
    public double distance(long id, double x, double y, double z) {
        Point from = position(id);
        return Point.length(x - from.x(), y - from.y(), z - from.z());
    }

    @Override
    public double distance(long id, long other) {
        return position(id).distanceTo(position(other));
    }

    @Override
    public double width(long id) {
        return exists(id) ? game.positions.width(id) : 0;
    }

    @Override
    public double health(long id) {
        return exists(id) ? requireNonNull(game.health).health(id) : 0;
    }

    @Override
    public void order(RunState run, CompiledNode node, Runnable change) {
        run.order(node, change);
    }

    @Override
    public Runnable damaging(long victim, long attacker, double amount, String cause) {
        return () -> {
            if (amount > 0 && isAlive(victim)) {
                requireNonNull(game.health).damage(victim, exists(attacker) ? attacker : Entity.NONE_ID, amount, cause);
            }
        };
    }

    @Override
    public Runnable healing(long id, double amount) {
        return () -> {
            if (amount > 0 && isAlive(id)) {
                requireNonNull(game.health).heal(id, amount);
            }
        };
    }
}
