package dev.deadwood.core.life;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.internal.Facade;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.SimulationState;
import dev.deadwood.core.item.ItemType;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The creatures of a game, from spawn to removal. Use it from one thread.
 *
 * <p>While trees tick, the world is read-only. What they ask for then takes effect in id order, with the reactions that it sets
 * off. The same files, seed and inputs give the same run with any number of threads.
 */
public final class Life extends Facade<LifeSimulation> {
    /** Spawns and converts creatures. */
    public final Births births;

    /** Damages and heals them. */
    public final Combat combat;

    /** Kills and removes them. */
    public final Deaths deaths;

    /** Seats riders. */
    public final Riding riding;

    /** The items, effects and sounds. */
    public final Props props;

    /** Changes variables, modifiers and equipment, and saves them. */
    public final Condition condition;

    /** Runs spawn rules. */
    public final Spawners spawners;

    private final LifeSimulation simulation;

    /** An empty world, to which {@code Project.loadInto} gives its kinds of creature. Trees tick on this many threads. */
    public Life(Space space, int seed, int threads) {
        super(new LifeSimulation(space, seed, threads));
        simulation = Facades.unwrap(this);
        births = new Births(simulation.births);
        combat = new Combat(simulation.combat);
        deaths = new Deaths(simulation.deaths);
        riding = new Riding(simulation.riding);
        props = new Props(simulation.props);
        condition = new Condition(simulation.condition);
        spawners = new Spawners(simulation.spawners);
    }

    /** Runs one tick, at the game's time {@code seconds}. */
    public void tick(double seconds) {
        simulation.tick(seconds);
    }

    /** Lets a game's leaf change the world. From a brain, the change runs after all trees have ticked; otherwise it runs at once. */
    public void order(Being by, Runnable change) {
        simulation.order((SimulatedBeing) by, change);
    }

    /** Tells {@code listener} what happens. With none, faults and exceeded limits go to the logger named deadwood. */
    public void onEvent(@Nullable Consumer<LifeEvent> listener) {
        simulation.onEvent(listener);
    }

    /** All the creatures in the world, corpses included, in id order. */
    public List<Being> beings() {
        return Collections.unmodifiableList(simulation.beings());
    }

    /** The creature with this id; null if it is not in the world. */
    public @Nullable Being find(int id) {
        return simulation.find(id);
    }

    /** The kind of creature that has this name, in the project that was last loaded. */
    public Optional<Creature> creature(String name) {
        return Optional.ofNullable(simulation.content().creatures().get(name)).map(CompiledCreature::creature);
    }

    /** The kind of item that has this name, in the project that was last loaded. */
    public Optional<ItemType> item(String name) {
        return Optional.ofNullable(simulation.content().items().get(name));
    }

    /** The space that it was made with. */
    public Space space() {
        return simulation.space();
    }

    /** How many ticks have been run. */
    public int ticks() {
        return simulation.ticks();
    }

    /** The game's time at the latest tick. */
    public double seconds() {
        return simulation.seconds();
    }

    /** All of the run state, as it is now. It can be kept in memory only. */
    public LifeState snapshot() {
        return simulation.snapshot();
    }

    /** Goes back, or on, to a state, which may be from before a reload. Every {@link Being} is a new object; no task is started or halted. */
    public void restore(LifeState state) {
        simulation.restore((SimulationState) state);
    }

    /** Empties the world and sets its clock to 0, for a run with another seed. */
    public void restart(int seed) {
        simulation.restart(seed);
    }
}
