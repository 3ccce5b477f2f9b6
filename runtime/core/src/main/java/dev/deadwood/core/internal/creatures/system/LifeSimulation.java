package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.GameParts;
import dev.deadwood.core.internal.creatures.world.GameSurroundings;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.TickHook;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.internal.support.IdTable;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The creatures of a game, from spawn to removal. Use it from one thread.
 *
 * <p>In a tick all trees read the world, and only ask for changes. Then, in id order, that takes effect, with the reactions that it
 * sets off, and the systems run their phases. The same files, seed and inputs give the same run with any number of threads.
 */
public final class LifeSimulation {

    public final BirthSystem births = new BirthSystem(this);
    public final BrainSystem brains = new BrainSystem(this);
    public final CombatSystem combat = new CombatSystem(this);
    public final RidingSystem riding = new RidingSystem(this);
    public final PropSystem props = new PropSystem(this);
    public final FireSystem fire = new FireSystem(this);
    public final StrikeSystem strikes = new StrikeSystem(this);
    public final ProjectileSystem projectiles = new ProjectileSystem(this);
    public final EffectSystem effects = new EffectSystem(this);
    public final ModifierTimers modifierTimers = new ModifierTimers(this);
    public final PerceptionSystem perception = new PerceptionSystem(this);
    public final SquadSystem squads = new SquadSystem(this);
    public final ClaimSystem claims = new ClaimSystem(this);
    public final DeathSystem deaths = new DeathSystem(this);
    public final BeingTable table = new BeingTable(this);
    public final SpawnSystem spawners;
    public final DeathSpawnQueue deathSpawns;
    public final StatsSystem condition;

    /** In the order in which they run within a phase, and in which a save is read. */
    final List<LifeSystem> systems;

    final IdTable<SimulatedBeing> beings = new IdTable<>(SimulatedBeing[]::new);
    final AwakeBeings awake = new AwakeBeings(this);
    /** Those that ride, or that may have lost their health or reached their life span. */
    final PendingBeings pending = new PendingBeings();

    final EventReporter reporter = new EventReporter(this);
    final ReactionQueue reactions;
    final Entities entities = new LifeEntities(this);
    final Surroundings surroundings;

    /** Of these two, one is null. With a space, the positions are kept here. */
    final @Nullable Space space;

    final @Nullable GameParts game;

    CompiledContent content = CompiledContent.EMPTY;

    /** Whether any creature of a space has ever had a height. Until then the space's own searches are exact. */
    boolean anyHeight;

    /** All that a tick does after the brains, in order. */
    private final List<Runnable> steps = new ArrayList<>();

    private final Interpreter interpreter;
    private final TreeWorker reactionWorker;
    private final LifeRestorer restorer = new LifeRestorer(this);

    private ParallelRanges ranges = ParallelRanges.ALONE;
    private Clock clock = Clock.START;
    private long previousTime = -1;
    private @Nullable TickHook hook;
    private boolean ticking;
    private int seed;

    /** An empty world, which {@code Project.loadInto} gives its creatures. Brains are shared among this many threads. */
    public LifeSimulation(Space space, int seed, int threads) {
        this(requireNonNull(space), null, seed);
        useThreads(ForkJoinPool.commonPool(), threads);
    }

    /** An empty world, in a game that has entities of its own. */
    public LifeSimulation(GameParts game, int seed) {
        this(null, game.copy(), seed);
    }

    private LifeSimulation(@Nullable Space space, @Nullable GameParts game, int seed) {
        this.space = space;
        this.game = game;
        this.seed = seed;
        if (game != null && game.senses == null) {
            game.senses = (asker, centre, range, tag, found) -> beings.forEach(being -> found.accept(being.id));
        }
        surroundings = space != null
                ? new SpaceSurroundings(this, space)
                : new GameSurroundings(requireNonNull(game), entities);
        reactionWorker = new TreeWorker(this);
        reactions = new ReactionQueue(this, reactionWorker);
        interpreter = newInterpreter();
        condition = new StatsSystem(this, interpreter);
        spawners = new SpawnSystem(this);
        deathSpawns = new DeathSpawnQueue(this, interpreter);
        systems = List.of(
                births,
                brains,
                combat,
                riding,
                props,
                fire,
                strikes,
                projectiles,
                effects,
                modifierTimers,
                perception,
                squads,
                claims,
                spawners,
                deaths,
                deathSpawns,
                condition);
        for (TickPhase phase : TickPhase.values()) {
            for (LifeSystem system : systems) {
                Optional.ofNullable(system.steps().get(phase)).ifPresent(steps::add);
            }
            if (phase == TickPhase.DEATHS) {
                steps.add(this::move);
            }
        }
    }

    /** A game's code, with what the built-in nodes need of this simulation. */
    public Linker serve(Linker bindings) {
        return bindings.serving(this).serving(entities).serving(surroundings);
    }

    /**
     * Takes a compiled project, or a version of one that {@link #content} once gave. Creatures already in the world carry on with
     * it: nodes that survive the edit keep running, and a creature whose file is gone is removed.
     */
    public void load(CompiledContent compiled) {
        restorer.reload(compiled);
    }

    /** Runs one tick, at the game's time {@code seconds}. */
    public void tick(double seconds) {
        if (ticking) {
            throw new IllegalStateException("A tick cannot start another");
        }
        TickHook debugger = hook;
        if (debugger == null || !(seconds >= 0)) {
            tickAt(seconds);
            return;
        }
        double time = debugger.beforeTick(seconds);
        if (time == TickHook.SKIP) {
            return;
        }
        try {
            tickAt(time);
        } finally {
            // A tick that throws is the one that a recording is wanted for.
            debugger.afterTick();
        }
    }

    /** Gives it a debugger or, with null, takes that away. It can have only one. */
    public void setHook(@Nullable TickHook newHook) {
        if (hook != null && newHook != null) {
            throw new IllegalStateException("This Life has a DebugSession already");
        }
        hook = newHook;
    }

    /** Has a debugger told what happens, beside the game's listener. */
    public void copyEventsTo(@Nullable Consumer<LifeEvent> debugger) {
        reporter.copyTo(debugger);
    }

    private void tickAt(double seconds) {
        Clock next = clock.next(seconds);
        previousTime = clock.ticks() == 0 ? -1 : clock.now();
        if (next.now() < clock.now()) {
            beings.forEach(SimulatedBeing::wake);
        }
        setClock(next);
        reporter.newTick();
        reactions.newTick();
        ticking = true;
        ranges.expectMore(true);
        try {
            systems.forEach(LifeSystem::startTick);
            brains.tick();
            for (Runnable step : steps) {
                step.run();
            }
        } finally {
            ticking = false;
            ranges.expectMore(false);
            pending.clear();

            reactions.newTick();
        }
    }

    private void move() {
        // The space may read the creatures on several threads, so their order is brought up to date first.
        beings.updateOrder();
        table.tidy();
        if (space != null) {
            space.move();
        }
    }

    /** Applies a change that a tree asks for: at once in a reaction, and from a brain after all trees have ticked. */
    public void order(SimulatedBeing by, Runnable change) {
        brains.order(by, change);
    }

    /** Makes several changes, and only then runs the reactions that they set off. */
    public void together(Runnable changes) {
        reactions.batch(changes);
    }

    public SimulationState snapshot() {
        return restorer.snapshot();
    }

    /** Goes back, or on, to a state, which may be from before an edit. Nothing is started or halted. Every being is a new object, except
     * that an {@link IndexedSpace} keeps those that were there. */
    public void restore(SimulationState state) {
        restore(state, content);
    }

    /** As {@link #restore(SimulationState)}, but with the files as they were when {@link #content} gave {@code version}. */
    public void restore(SimulationState state, CompiledContent version) {
        restorer.restore(state, version);
    }

    /** Empties the world and turns its clock back to 0, for a run with another seed. */
    public void restart(int newSeed) {
        requireIdle("restarted");
        reseed(newSeed);
        restore(SimulationState.empty(0));
    }

    /** The file of a saved game, with any sections that the caller adds. */
    public byte[] save(Json.Obj moreSections) {
        return restorer.save(moreSections);
    }

    /** Throws a {@link ProblemException} if the bytes are not a whole save of a Life. Errors call the file {@code name}. */
    public static Saved openSave(String name, byte[] bytes) {
        return LifeRestorer.open(name, bytes);
    }

    /** Replaces all the run state. If the save is damaged, it throws a {@link ProblemException} and nothing has changed. */
    public void loadSave(Saved save) {
        restorer.load(save);
    }

    /** Has each creature's trees followed by the watcher that {@code byId} gives for it, if any. It is asked again for each new creature. */
    public void watchWith(LongFunction<@Nullable NodeObserver> byId) {
        brains.watchWith(byId);
    }

    /** Shares passes over the creatures among the calling thread and those of an executor. */
    public void useThreads(Executor executor, int threads) {
        ranges = new ParallelRanges(executor, threads);
    }

    public ParallelRanges ranges() {
        return ranges;
    }

    /** A runner for a game's own expressions about these creatures. Its clock is the caller's to set. */
    public Interpreter newInterpreter() {
        return new TreeWorker(this).interpreter;
    }

    /** The frame in which to evaluate expressions of a creature's program, until this Life is next used. */
    public RunState frameOf(AgentState<?> agent) {
        return frameOf(agent, 0);
    }

    /** Tells {@code listener} what happens. With none, faults and caps go to the logger named deadwood. */
    public void onEvent(@Nullable Consumer<LifeEvent> listener) {
        reporter.listen(listener);
    }

    public Space space() {
        if (space == null) {
            throw new IllegalStateException("This Life was made with a GameWorld, and has no Space");
        }
        return space;
    }

    public Terrain terrain() {
        return surroundings.terrain();
    }

    public CompiledContent content() {
        return content;
    }

    /** All that are in the world, bodies included, in id order. */
    public List<SimulatedBeing> beings() {
        return Collections.unmodifiableList(beings);
    }

    /** The table's rows of those that ticks visit, in id order, until the next call. The others only wait, and have not moved. */
    public int[] awakeRows() {
        awake.update();
        return awake.rows();
    }

    /** How many of the {@link #awakeRows} are in use. */
    public int awakeCount() {
        awake.update();
        return awake.size();
    }

    /** As {@link #beings}, for a game, which may add and remove creatures as it loops over them. */
    public List<? extends Being> beingsView() {
        return beings.view();
    }

    /** The creature with this id, if it is in the world. Any id may be asked about, none included. */
    public @Nullable SimulatedBeing find(long id) {
        int row = table.rowOf(id);
        return row == BeingTable.NO_ROW ? null : table.beings[row];
    }

    /** A game's creature as one of this simulation's. One of another is the game's mistake. */
    public SimulatedBeing own(Being being) {
        if (being instanceof SimulatedBeing simulated && simulated.life == this) {
            return simulated;
        }
        throw new IllegalArgumentException("Creature " + being.id() + " is not of this Life");
    }

    public int seed() {
        return seed;
    }

    public Clock clock() {
        return clock;
    }

    /** How many ticks have been run. */
    public int ticks() {
        return clock.ticks();
    }

    /** The time of the latest tick, in microseconds. */
    public long now() {
        return clock.now();
    }

    public double seconds() {
        return clock.seconds();
    }

    /** The time of the tick before the one under way; -1 in the first. */
    long previousTime() {
        return previousTime;
    }

    /** The microseconds since the tick before. The first counts as one tick at the project's rate. */
    long tickLength() {
        return clock.dt() == Clock.UNKNOWN ? content.tickLength() : clock.dt();
    }

    /** Sends a creature one of the built-in events. A game may have declared it anew, with a value of another type. */
    void post(SimulatedBeing being, String event, Object value) {
        Type type = value instanceof Point ? Type.POINT : Type.ENTITY;
        being.agent.post(event, Optional.of(type).equals(content.events().get(event)) ? value : null);
    }

    /** The living creatures within range of a place, in id order. The list is the caller's to change. */
    public List<SimulatedBeing> livingWithin(@Nullable SimulatedBeing asker, Point centre, double range) {
        List<SimulatedBeing> found = new ArrayList<>();
        for (long id : surroundings.within(asker == null ? Entity.NONE_ID : asker.id, centre, range, "")) {
            SimulatedBeing being = requireNonNull(find(id));
            if (being.isAlive()) {
                found.add(being);
            }
        }
        return found;
    }

    /** A creature of a space has a height, which the walks of resting brains have not reckoned with. */
    void noteHeight() {
        if (!anyHeight) {
            anyHeight = true;
            beings.forEach(SimulatedBeing::wake);
        }
    }

    /** The number of the latest tick; -1 before the first. */
    int tickNumber() {
        return clock.tick();
    }

    boolean isTicking() {
        return ticking;
    }

    RunState frameOf(AgentState<?> agent, int round) {
        interpreter.setClock(clock);
        interpreter.takeFault();
        return interpreter.frameOf(agent, round);
    }

    void admit(SimulatedBeing being) {
        beings.put(being.id, being);
        table.add(being);
        awake.admit(being);
        announce(being);
    }

    /** Tells the systems of one that has come, or has been restored. */
    void announce(SimulatedBeing being) {
        for (LifeSystem system : systems) {
            system.entered(being);
        }
    }

    /** A leaf that spawned or killed at once would race with other threads, and could halt the very tree that it is in. */
    void requireWritable() {
        if (isReadOnly()) {
            throw new IllegalStateException(
                    "Trees are ticking, so the world is read-only. Make this change inside life.order.");
        }
    }

    /** Whether brains are ticking, so that nobody spawns, moves or dies. */
    boolean isReadOnly() {
        return ticking && brains.defersOrders();
    }

    void requireIdle(String what) {
        if (ticking || reactions.isBusy()) {
            throw new IllegalStateException(
                    "A Life cannot be " + what + " within a tick or a reaction; do it afterwards");
        }
    }

    /** Has the rest of this tick attend to one that has mounted or lost its health. */
    void markPending(SimulatedBeing being) {
        being.wake();
        if (ticking) {
            pending.add(being);
        }
    }

    double roll(long agent, int node, int draw) {
        return RandomHash.roll(seed, agent, node, tickNumber(), draw);
    }

    /** Between ticks, what is removed goes as soon as its reactions have run. */
    void settled() {
        if (!ticking) {
            deaths.sweep();
        }
    }

    void setClock(Clock newClock) {
        clock = newClock;
        reactionWorker.interpreter.setClock(clock);
    }

    void reseed(int newSeed) {
        seed = newSeed;
        interpreter.reseed(seed);
        reactionWorker.interpreter.reseed(seed);
        reporter.newTick();
        reactions.newTick();
    }
}
