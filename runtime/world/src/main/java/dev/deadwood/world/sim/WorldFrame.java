package dev.deadwood.world.sim;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSettings;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that is drawn of a world at one tick. Immutable.
 *
 * @param props all but the noises
 * @param items the project's items by name, for their looks
 */
public record WorldFrame(
        TileMap map,
        TickRate tickRate,
        int ticks,
        double hour,
        List<Body> bodies,
        List<Prop> props,
        List<Prop> noises,
        AttackFrame attacks,
        Map<String, ItemType> items) {
    public static WorldFrame of(World world) {
        LifeSimulation life = world.life();
        List<Prop> props = new ArrayList<>(life.props.all().size());
        List<Prop> noises = new ArrayList<>();
        for (Prop prop : life.props.all()) {
            if (prop.kind() == Prop.Kind.NOISE) {
                noises.add(prop);
            } else if (prop.kind() != Prop.Kind.LEASE) {
                props.add(prop);
            }
        }
        return new WorldFrame(
                world.map(),
                world.tickRate(),
                world.ticks(),
                life.space().hour(),
                world.bodies(),
                Collections.unmodifiableList(props),
                Collections.unmodifiableList(noises),
                world.recentHits.frame(),
                life.content().items());
    }

    /** What a plan starts with, without running anything. */
    public static WorldFrame atStart(WorldPlan plan, Library library) {
        Map<String, ItemType> items = new HashMap<>();
        library.shelf(Shape.Text.ITEM_NAME)
                .sources()
                .forEach((name, source) -> items.put(name, ItemSchema.read(name, source)));
        return new WorldFrame(
                plan.map(),
                plan.tickRate(),
                0,
                plan.settings().hour(),
                plan.placements().stream()
                        .map(placement -> Body.atStart(placement, library))
                        .toList(),
                plan.items().stream()
                        .map(pile -> new Prop(
                                0,
                                Prop.Kind.ITEM,
                                pile.item(),
                                pile.count(),
                                pile.at(),
                                Long.MIN_VALUE / 2,
                                Long.MAX_VALUE,
                                Entity.NONE_ID,
                                Optional.empty(),
                                Optional.empty()))
                        .toList(),
                List.of(),
                AttackFrame.NONE,
                items);
    }

    public double daylight() {
        return WorldSettings.daylight(hour);
    }

    /** The seconds from a time in microseconds to this tick. Negative for a time that is still to come. */
    public double secondsSince(long micros) {
        return (Time.micros(tickRate.seconds(Math.max(0, ticks - 1))) - micros) / Time.MICROS_A_SECOND;
    }

    /** Bodies are in id order, so this halves its way to one. */
    public Optional<Body> body(int id) {
        int low = 0;
        for (int high = bodies.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (bodies.get(middle).id() < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return bodies.subList(low, bodies.size()).stream().findFirst().filter(body -> body.id() == id);
    }
}
