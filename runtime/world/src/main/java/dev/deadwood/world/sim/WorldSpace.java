package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.space.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Pathfinder;
import dev.deadwood.world.terrain.TileMap;

/** The preview's side of the spatial verbs: it answers from the world as it stands, and writes down intents. */
final class WorldSpace implements Space {
    private final Roster roster;
    private final TileMap map;
    private final SpatialHash nearby;
    private final Pathfinder paths;

    WorldSpace(Roster roster, TileMap map, SpatialHash nearby) {
        this.roster = roster;
        this.map = map;
        this.nearby = nearby;
        this.paths = new Pathfinder(map);
    }

    @Override
    public boolean exists(int entity) {
        return roster.find(entity) != null;
    }

    @Override
    public Creature creature(int entity) {
        return roster.get(entity).creature();
    }

    @Override
    public double x(int entity) {
        return roster.get(entity).x;
    }

    @Override
    public double y(int entity) {
        return roster.get(entity).y;
    }

    @Override
    public double health(int entity) {
        return roster.get(entity).health;
    }

    @Override
    public boolean canSee(int entity, int other) {
        return map.hasSight(x(entity), y(entity), x(other), y(other));
    }

    @Override
    public boolean canReach(int entity, double x, double y) {
        return paths.hasWay(x(entity), y(entity), x, y);
    }

    @Override
    public <C> int nearest(int entity, double range, Filter<C> filter, C context) {
        return nearby.nearest(roster.get(entity), range, filter, context);
    }

    @Override
    public void moveToward(int entity, double x, double y, double speed) {
        Actor actor = roster.get(entity);
        Point next = paths.waypoint(actor.x, actor.y, x, y, actor.clearance());
        double distance = Point.length(next.x() - actor.x, next.y() - actor.y);
        double stride = speed / World.TICKS_PER_SECOND;
        double share = distance <= stride ? 1 : stride / distance;
        actor.intents.stepX = (next.x() - actor.x) * share;
        actor.intents.stepY = (next.y() - actor.y) * share;
    }

    @Override
    public void face(int entity, double x, double y) {
        Actor actor = roster.get(entity);
        actor.intents.lookX = x - actor.x;
        actor.intents.lookY = y - actor.y;
    }

    @Override
    public void attack(int entity, int target, double damage) {
        roster.get(entity).intents.blows.add(new Intents.Blow(target, damage));
        face(entity, x(target), y(target));
    }

    @Override
    public void heal(int entity, double amount) {
        roster.get(entity).intents.healing += amount;
    }

    @Override
    public void setAnimation(int entity, String flag, boolean on) {
        if (on) {
            roster.get(entity).animation.add(flag);
        } else {
            roster.get(entity).animation.remove(flag);
        }
    }
}
