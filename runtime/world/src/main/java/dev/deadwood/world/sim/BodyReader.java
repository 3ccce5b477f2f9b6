package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Prefetch;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Makes the {@link Body} of each creature. Each thread has a reader of its own. */
final class BodyReader {
    /** How much of its mount's height a rider sits at. */
    private static final double SADDLE = 0.75;

    private final WorldSpace space;
    private final LifeSimulation life;
    private final MotionTable motions;
    private final Interpreter interpreter;
    /** Creatures that wear the same mostly share one map. */
    private final IdentityHashMap<Map<GearSlot, Gear>, Map<GearSlot, ItemType>> items = new IdentityHashMap<>(4);

    private BodyReader(WorldSpace space) {
        this.space = space;
        life = space.life;
        motions = space.motions;
        interpreter = BodyStatus.interpreterFor(life);
    }

    /** In id order. */
    static List<Body> readAll(WorldSpace space) {
        List<SimulatedBeing> beings = space.life.beings();
        Body[] bodies = new Body[beings.size()];
        space.life.ranges().share(bodies.length, (from, to) -> {
            BodyReader reader = new BodyReader(space);
            for (int i = from; i < to; i++) {
                if ((i - from) % Prefetch.BATCH == 0) {
                    Prefetch.withStats(beings.subList(i, Math.min(to, i + Prefetch.BATCH)));
                }
                bodies[i] = reader.read(beings.get(i));
            }
        });
        return Collections.unmodifiableList(Arrays.asList(bodies));
    }

    private Body read(SimulatedBeing being) {
        int row = being.row();
        SimulatedBeing mount = life.find(being.mount());
        return new Body(
                Body.idOf(being.id()),
                being.creature(),
                being.label(),
                being.x(),
                being.y(),
                mount == null
                        ? motions.altitudes[row]
                        : motions.altitudes[mount.row()]
                                + mount.stats().height() * SADDLE
                                + being.stats().get(Measure.RIDING_OFFSET),
                being.facingX(),
                being.facingY(),
                being.tiltsWithGround() && motions.altitudes[row] == 0
                        ? space.map.slope(being.x(), being.y())
                        : Body.UPRIGHT,
                being.width(),
                being.stats().height(),
                being.health(),
                being.stats().maxHealth(),
                motions.metresWalked[row],
                motions.isWalking[row],
                motions.isSneaking[row],
                being.struckAt(),
                being.hurtAt(),
                motions.animation(row),
                itemsOf(being),
                being.isBurning(),
                being.isAlive(),
                being.deathProgress(),
                being.opacity(),
                BodyStatus.of(being, life, interpreter));
    }

    private Map<GearSlot, ItemType> itemsOf(SimulatedBeing being) {
        if (being.equipment().isEmpty()) {
            return Map.of();
        }
        return items.computeIfAbsent(being.equipment(), worn -> {
            Map<GearSlot, ItemType> types = new EnumMap<>(GearSlot.class);
            worn.forEach((slot, gear) ->
                    types.compute(slot, (same, none) -> life.content().items().get(gear.item())));
            return Collections.unmodifiableMap(types);
        });
    }
}
