package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Origin;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a plan's creatures and items into a world, and has them follow edits of what they were given. */
final class InitialSpawns {
    private static final int TRIES = 1000;

    private InitialSpawns() {}

    /** All are there before any of their trees runs, so a placement's id is its index. */
    static void enter(WorldPlan plan, LifeSimulation life, int seed) {
        life.together(() -> {
            plan.placements().forEach(placement -> place(placement, life));
            plan.crowds().forEach(crowd -> scatter(crowd, plan.map(), life, seed));
            plan.items().forEach(pile -> life.props.drop(Origin.NOBODY, Gear.of(pile.item()), pile.count(), pile.at()));
        });
    }

    static @Nullable SimulatedBeing place(Placement placement, LifeSimulation life) {
        return life.births.spawn(placement.creature(), placement.at(), placement.rule(), being -> {
            life.births.label(being, placement.label());
            being.turn(placement.facing().x(), placement.facing().y());
            if (!placement.squad().isEmpty()) {
                life.squads.join(being, placement.squad());
            }
            placement.given().forEach(being.agent()::set);
            placement.modifiers().forEach(modifier -> life.condition.addModifier(being, modifier, false));
            placement.equipment().forEach((slot, item) -> life.condition.equip(being, slot, Gear.of(item)));
        });
    }

    /** Where open ground is so scarce that random places miss it, the rest of the crowd is spread over a list of its tiles. */
    private static void scatter(WorldPlan.Crowd crowd, TileMap map, LifeSimulation life, int seed) {
        double width = life.content().creature(crowd.creature()).usualWidth();
        List<Point> tiles = List.of();
        for (int i = 0; i < crowd.count(); i++) {
            int id = life.beings().size();
            Point place = tiles.isEmpty() ? randomPlace(crowd.area(), width, map, seed, id) : null;
            if (place == null) {
                tiles = tiles.isEmpty()
                        ? map.standingPlaces(crowd.area(), width).toList()
                        : tiles;
                place = tiles.get((int) (RandomHash.roll(seed, id, 0, TRIES, 0) * tiles.size()));
            }
            life.spawners.spawnInitial(crowd.creature(), place, crowd.rule());
        }
    }

    private static @Nullable Point randomPlace(Area area, double width, TileMap map, int seed, int id) {
        for (int draw = 0; draw < TRIES; draw++) {
            Point place = area.at(RandomHash.roll(seed, id, 0, draw, 0), RandomHash.roll(seed, id, 0, draw, 1));
            if (map.canStand(place.x(), place.y(), width)) {
                return place;
            }
        }
        return null;
    }

    /**
     * A key follows an edit of the value that it is given. Otherwise it keeps what it held in {@code before}, even if that happened
     * to be the default and the default was edited.
     */
    static void follow(
            SimulatedBeing being, MemorySnapshot before, Placement old, Placement edited, LifeSimulation life) {
        AgentState<?> agent = being.agent();
        AgentState<?> blank = being.compiledCreature().program().newAgent(being.id(), being);
        Map<String, Slot> keys = agent.program().keys();
        old.given().keySet().stream().filter(keys::containsKey).forEach(key -> agent.set(key, blank.get(key)));
        edited.given().forEach((key, given) -> {
            if (keys.containsKey(key)) {
                agent.set(
                        key,
                        given.equals(old.given().get(key))
                                ? Values.convert(
                                                before.get(key),
                                                agent.program().key(key).type())
                                        .orElse(given)
                                : given);
            }
        });
        if (!edited.squad().equals(old.squad())) {
            life.squads.join(being, edited.squad().isEmpty() ? being.creature().squad() : edited.squad());
        }
        life.births.label(being, edited.label());
        life.condition.refresh(being);
    }
}
