package dev.deadwood.core.life;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.engine.Clocked;
import dev.deadwood.core.internal.Facade;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulationState;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.internal.save.SaveFile;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.space.GameWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The creatures of a game, from spawn to removal. Use it from one thread.
 *
 * <p>While trees tick, the world is read-only. What they ask for then takes effect in id order, with the reactions that it sets
 * off. The same files, seed and inputs give the same run with any number of threads.
 */
public final class Life extends Facade<LifeSimulation> implements Clocked {
    /** Spawns and converts creatures. */
    public final Births births;

    /** Says when they think. */
    public final Brains brains;

    /** Damages and heals them. */
    public final Combat combat;

    /** Their projectiles, and their attacks with a shape. */
    public final Attacks attacks;

    /** Their status effects. */
    public final Effects effects;

    /** Their senses. */
    public final Perception perception;

    /** Their squads. */
    public final Squads squads;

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

    /**
     * An empty world, to which {@code Project.loadInto} gives its kinds of creature. It picks the ids, and keeps positions and health.
     * Trees tick on this many threads: the caller's, and those of the common pool.
     */
    public Life(Space space, int seed, int threads) {
        this(new LifeSimulation(space, seed, threads));
    }

    /** As above, for a game that has entities of its own. Trees tick on the caller's thread. */
    public Life(GameWorld world, int seed) {
        this(new LifeSimulation(Facades.unwrap(world), seed));
    }

    private Life(LifeSimulation simulation) {
        super(simulation);
        this.simulation = simulation;
        births = new Births(simulation);
        brains = new Brains(simulation);
        combat = new Combat(simulation);
        attacks = new Attacks(simulation);
        effects = new Effects(simulation);
        perception = new Perception(simulation);
        squads = new Squads(simulation);
        deaths = new Deaths(simulation);
        riding = new Riding(simulation);
        props = new Props(simulation);
        condition = new Condition(simulation);
        spawners = new Spawners(simulation.spawners);
    }

    /** Runs one tick, at the game's time {@code seconds}. */
    public void tick(double seconds) {
        simulation.tick(seconds);
    }

    /** Lets a game's leaf change the world. From a brain, the change runs after all trees have ticked; otherwise it runs at once. */
    public void order(Being by, Runnable change) {
        simulation.order(simulation.own(by), change);
    }

    /** Tells {@code listener} what happens. With none, faults and exceeded limits go to the logger named deadwood. */
    public void onEvent(@Nullable Consumer<LifeEvent> listener) {
        simulation.onEvent(listener);
    }

    /** All the creatures in the world, corpses included, in id order. A loop over them may spawn and remove any. */
    public List<Being> beings() {
        return Collections.unmodifiableList(simulation.beingsView());
    }

    /** The creature with this id; null if it is not in the world. */
    public @Nullable Being find(long id) {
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

    /** The space that it was made with. With a {@link GameWorld} there is none, and this throws. */
    public Space space() {
        return simulation.space();
    }

    @Override
    public int ticks() {
        return simulation.ticks();
    }

    @Override
    public double seconds() {
        return simulation.seconds();
    }

    /** All of the run state, as it is now. It is quicker than {@link #save}, but can be kept in memory only. */
    public LifeState snapshot() {
        return simulation.snapshot();
    }

    /** Goes back, or on, to a state, which may be from before a reload. Look each {@link Being} up again, since it may be a new object. No task is started or halted. */
    public void restore(LifeState state) {
        if (!(state instanceof SimulationState own)) {
            throw new IllegalArgumentException("This is not a snapshot that a Life made");
        }
        simulation.restore(own);
    }

    /** A saved game, as JSON in UTF-8: all of the run state, the active spawners and the seed. Call it between ticks. */
    public byte[] save() {
        return simulation.save(Json.Obj.EMPTY);
    }

    /** Writes a saved game. If that fails, an earlier file stays whole. */
    public void save(Path file) throws IOException {
        AtomicFile.write(file, save());
    }

    /**
     * Replaces all of the run state with that of a saved game, as {@link #restore} does. The project must be loaded first, and may have
     * been edited since. A game that has entities of its own first restores those, under their saved ids.
     *
     * @throws ProblemException if it is not a whole save of a {@code Life}; nothing has then changed
     */
    public void load(byte[] save) {
        simulation.loadSave(LifeSimulation.openSave(SaveFile.UNNAMED, save));
    }

    /** As {@link #load(byte[])}, from a file. */
    public void load(Path file) throws IOException {
        simulation.loadSave(LifeSimulation.openSave(file.toString(), Files.readAllBytes(file)));
    }

    /** Ticks the trees on up to this many threads: the caller's, and those of the game's executor. The run is the same for any number. */
    public void useThreads(Executor executor, int threads) {
        simulation.useThreads(executor, threads);
    }

    /** Empties the world and sets its clock to 0, for a run with another seed. */
    public void restart(int seed) {
        simulation.restart(seed);
    }
}
