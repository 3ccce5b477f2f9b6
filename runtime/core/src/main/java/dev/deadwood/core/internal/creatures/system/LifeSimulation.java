package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Space;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The creatures of a game, from spawn to removal. Use it from one thread.
 *
 * <p>In a tick all trees read the world, and only ask for changes. Then, in id order, that takes effect,
 * with the reactions that it sets off. The same files, seed and inputs give the same run with any number of threads.
 */
public final class LifeSimulation {
    public final BirthSystem births = new BirthSystem(this);
    public final CombatSystem combat = new CombatSystem(this);
    public final DeathSystem deaths = new DeathSystem(this);
    public final RidingSystem riding = new RidingSystem(this);
    public final PropSystem props = new PropSystem(this);
    public final StatsSystem condition;
    public final SpawnSystem spawners;
    public final DeathSpawnQueue deathSpawns;
    public final ParallelRanges ranges;

    final BeingList beingList = new BeingList();
    final EventReporter reporter = new EventReporter(this);
    final ReactionQueue reactions;

    private final Space space;
    private final Interpreter interpreter;
    private final TreeWorker reactionWorker;

    /** Those for whom this tick has more to do than ticking their brains and moving. Other creatures are skipped. */
    private final List<SimulatedBeing> pending = new ArrayList<>();

    private CompiledContent content = CompiledContent.EMPTY;
    private IntFunction<@Nullable NodeObserver> watchers = id -> null;
    private boolean ticking;
    private boolean brainsTicking;
    private int seed;
    private int ticks;
    private long now;

    /** An empty world, which {@code Project.loadInto} gives its creatures. Brains are shared among this many threads. */
    public LifeSimulation(Space space, int seed, int threads) {
        this.space = space;
        this.seed = seed;
        ranges = new ParallelRanges(threads);
        reactionWorker = new TreeWorker(this, seed);
        reactions = new ReactionQueue(this, reactionWorker);
        interpreter = newInterpreter();
        condition = new StatsSystem(this, interpreter);
        spawners = new SpawnSystem(this, interpreter);
        deathSpawns = new DeathSpawnQueue(this, interpreter);
        setClock(0, 0);
    }

    /**
     * Takes a compiled project, or a version of one that {@link #content} once gave. Creatures already in the world carry on with
     * it: nodes that survive the edit keep running, and a creature whose file is gone is removed.
     */
    public void load(CompiledContent compiled) {

        /* What a halted branch's onExit orders belongs to no tick, and is dropped. */
        together(() -> {
            brainsTicking = true;
            try {
                beingList.forEach(being -> prepareForEdit(
                        being, compiled.creatures().get(being.creature().name())));
            } finally {
                brainsTicking = false;
            }
            deaths.sweep();
            content = compiled;
            beingList.forEach(being -> being.agent.moveTo(
                    compiled.creature(being.creature().name()).program()));
            followEdit(
                    beingList,
                    beingList.stream().map(SimulatedBeing::compiledCreature).collect(toList()));
        });
    }

    /** Runs one tick, at the game's time {@code seconds}. */
    public void tick(double seconds) {
        if (ticking) {
            throw new IllegalStateException("A tick cannot start another");
        }
        long before = ticks == 0 ? -1 : now;
        setClock(ticks + 1, Time.micros(seconds));
        reporter.newTick();
        reactions.newTick();
        ticking = true;
        try {
            tickBrains();
            act();
            spawners.advance(before);
            pending().forEach(being -> deaths.advance(being, now - before));
            deathSpawns.advance();
            space.move();
            pending().forEach(riding::carry);
            props.advance();
            deaths.sweep();
            refresh();
        } finally {
            ticking = false;
            brainsTicking = false;
            pending.clear();
            reactions.newTick();
        }
    }

    /** Applies a change that a tree asks for: at once in a reaction, and from a brain after all trees have ticked. */
    public void order(SimulatedBeing by, Runnable change) {
        if (!brainsTicking) {
            change.run();
            return;
        }
        if (by.orders == null) {
            by.orders = new ArrayList<>(2);
        }
        by.orders.add(change);
    }

    /** Makes several changes, and only then runs the reactions that they set off. */
    public void together(Runnable changes) {
        reactions.batch(changes);
    }

    public SimulationState snapshot() {
        return new SimulationState(
                ticks,
                now,
                beingList.nextId,
                beingList.stream().map(SimulatedBeing::state).collect(toList()),
                beingList.stream().map(being -> being.agent.snapshot()).collect(toList()),
                props.nextId,
                List.copyOf(props.all.values()),
                List.copyOf(deathSpawns.waiting),
                Collections.unmodifiableMap(new TreeMap<>(spawners.waveCounts)));
    }

    /** Goes back, or on, to a state, which may be from before an edit. Every being is a new object; nothing is started or halted. */
    public void restore(SimulationState state) {
        restore(state, content);
    }

    /** As {@link #restore(SimulationState)}, but with the files as they were when {@link #content} gave {@code version}. */
    public void restore(SimulationState state, CompiledContent version) {
        content = version;
        beingList.forEach(being -> {
            being.phase = Phase.GONE;
            space.leave(being);
        });
        beingList.leave(List.copyOf(beingList));
        spawners.alive.clear();
        beingList.nextId = state.nextId();
        setClock(state.ticks(), state.now());
        List<SimulatedBeing> edited = new ArrayList<>();
        List<CompiledCreature> former = new ArrayList<>();
        for (int i = 0; i < state.beings().size(); i++) {
            BeingState saved = state.beings().get(i);
            CompiledCreature compiledCreature =
                    content.creatures().get(saved.creature().name());
            if (compiledCreature != null) {
                SimulatedBeing being = new SimulatedBeing(saved, compiledCreature);
                being.agent.restore(state.memories().get(i));
                being.agent.publish();
                admit(being);
                being.setBody(space.enter(being));
                if (compiledCreature != saved.compiledCreature) {
                    edited.add(being);
                    former.add(saved.compiledCreature);
                }
            }
        }
        props.restore(state.props(), state.nextPropId());
        deathSpawns.waiting = new ArrayList<>(state.pending());
        spawners.waveCounts.clear();
        spawners.waveCounts.putAll(state.waveCounts());
        followEdit(edited, former);
    }

    /** Empties the world and turns its clock back to 0, for a run with another seed. */
    public void restart(int newSeed) {
        seed = newSeed;
        interpreter.reseed(seed);
        reactionWorker.interpreter.reseed(seed);
        reporter.newTick();
        reactions.newTick();
        restore(SimulationState.empty(0));
    }

    /** Has each creature's trees followed by the watcher that {@code byId} gives for it, if any. It is asked again for each new creature. */
    public void watchWith(IntFunction<@Nullable NodeObserver> byId) {
        watchers = byId;
        beingList.forEach(being -> being.agent.observe(byId.apply(being.id)));
    }

    /** A runner for a game's own expressions about these creatures. Its clock is the caller's to set. */
    public Interpreter newInterpreter() {
        return new TreeWorker(this, seed).interpreter;
    }

    /** The frame in which to evaluate expressions of a creature's program, until this Life is next used. */
    public RunState frameOf(AgentState<?> agent) {
        interpreter.setClock(tickNumber(), seconds());
        return interpreter.frameOf(agent, 0);
    }

    /** Tells {@code listener} what happens. With none, faults and caps go to the logger named deadwood. */
    public void onEvent(@Nullable Consumer<LifeEvent> listener) {
        reporter.listen(listener);
    }

    public Space space() {
        return space;
    }

    public CompiledContent content() {
        return content;
    }

    /** All that are in the world, bodies included, in id order. */
    public List<SimulatedBeing> beings() {
        return Collections.unmodifiableList(beingList);
    }

    /** The creature with this id, if it is in the world. Any id may be asked about, none included. */
    public @Nullable SimulatedBeing find(int id) {
        return beingList.find(id);
    }

    /** How many ticks have been run. */
    public int ticks() {
        return ticks;
    }

    /** The time of the latest tick, in microseconds. */
    public long now() {
        return now;
    }

    public double seconds() {
        return now / 1e6;
    }

    void admit(SimulatedBeing being) {
        beingList.enter(being);
        condition.noteDependencies(being);
        if (being.isAlive()) {
            spawners.count(being, 1);
        }
        being.agent.observe(watchers.apply(being.id));
    }

    /** A leaf that spawned or killed at once would race with other threads, and could halt the very tree that it is in. */
    void requireWritable() {
        if (brainsTicking && ticking) {
            throw new IllegalStateException(
                    "Trees are ticking, so the world is read-only. Make this change inside life.order.");
        }
    }

    /** Has the rest of this tick attend to one that has caught fire, mounted, died or lost its health. */
    void markPending(SimulatedBeing being) {
        if (ticking) {
            pending.add(being);
        }
    }

    /** The number of the latest tick; -1 before the first. */
    int tickNumber() {
        return ticks - 1;
    }

    double roll(int agent, int node, int draw) {
        return RandomHash.roll(seed, agent, node, tickNumber(), draw);
    }

    /** Between ticks, what is removed goes as soon as its reactions have run. */
    void settled() {
        if (!ticking) {
            deaths.sweep();
        }
    }

    private void setClock(int newTicks, long micros) {
        ticks = newTicks;
        now = micros;
        reactionWorker.interpreter.setClock(tickNumber(), seconds());
    }

    /** Each part gets a new worker: one that is young and that no other thread has written near is the quickest to write to. */
    private void tickBrains() {
        brainsTicking = true;
        List<TreeWorker> workers = ranges.gather(beingList.size(), (from, to) -> {
            TreeWorker worker = new TreeWorker(this, seed);
            worker.interpreter.setClock(tickNumber(), seconds());
            worker.tickBrains(from, to);
            return worker;
        });
        brainsTicking = false;
        workers.forEach(worker -> pending.addAll(worker.pending));
        ranges.share(pending.size(), (from, to) -> pending.subList(from, to).forEach(being -> being.agent.publish()));
        workers.forEach(TreeWorker::flush);
    }

    private void act() {
        for (SimulatedBeing being : List.copyOf(pending)) {
            List<Runnable> orders = being.orders;
            if (orders != null) {
                being.orders = null;
                orders.forEach(Runnable::run);
            }
        }
        props.offerItems();
        List<SimulatedBeing> suffering = pending();
        suffering.removeIf(being -> !being.isBurning() && !deaths.isSpent(being));
        for (SimulatedBeing being : suffering) {
            if (being.isAlive()) {
                combat.burn(being);
                deaths.age(being);
            }
        }
    }

    /** Finding whose values have changed is the work, and is shared; few of them have. */
    private void refresh() {
        List<SimulatedBeing> suspects = condition.mayAnyBeStale() ? beingList : pending();
        ranges.gather(suspects.size(), (from, to) -> {
                    Interpreter own = newInterpreter();
                    return suspects.subList(from, to).stream()
                            .filter(being -> condition.isStale(being, own))
                            .collect(toList());
                })
                .forEach(stale -> stale.forEach(condition::refresh));
    }

    /** In id order. Whoever is added meanwhile waits for the next pass, so that no pass can feed itself. */
    private List<SimulatedBeing> pending() {
        pending.sort(BeingList.BY_ID);
        List<SimulatedBeing> each = new ArrayList<>(pending.size());
        pending.forEach(being -> {
            if (each.isEmpty() || each.get(each.size() - 1) != being) {
                each.add(being);
            }
        });
        return each;
    }

    private void prepareForEdit(SimulatedBeing being, @Nullable CompiledCreature edited) {
        if (edited == null) {
            reactions.halt(being);
            deaths.remove(being);
        } else {
            reactions.haltFor(being, edited.program());
        }
        being.orders = null;
    }

    /** Computes values again. Each creature keeps its share of health. */
    private void followEdit(List<SimulatedBeing> beings, List<CompiledCreature> former) {
        List<BeingState> before = beings.stream().map(SimulatedBeing::state).collect(toList());
        for (SimulatedBeing being : beings) {
            being.compiledCreature = content.creature(being.creature().name());
            being.take(being.compiledCreature.statsCalculator().blank());
            being.agent.publish();
        }
        condition.forgetGlobalInputs();
        for (int i = 0; i < beings.size(); i++) {
            SimulatedBeing being = beings.get(i);
            double maximum = before.get(i).stats.maxHealth();
            condition.start(being, former.get(i).variables().keySet());
            being.health = maximum == being.stats.maxHealth() || maximum <= 0
                    ? before.get(i).health
                    : before.get(i).health / maximum * being.stats.maxHealth();
        }
    }
}
