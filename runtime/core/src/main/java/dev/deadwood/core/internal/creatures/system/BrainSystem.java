package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.ThinkingTurns;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Ticks the creatures' brains, when each is due, and then applies what they have ordered. */
public final class BrainSystem implements LifeSystem {
    /** So few are never shared among threads, and making a worker would be much of their tick. */
    private static final int FEW = 64;

    private final LifeSimulation life;
    private ThinkingTurns turns = new ThinkingTurns();
    private LongFunction<@Nullable NodeObserver> watchers = id -> null;
    private boolean defersOrders;
    /** The worker of the tick before, if that was of a few and threw nothing. */
    private @Nullable TreeWorker spare;

    private final List<SimulatedBeing> changed = new ArrayList<>();
    private final List<SimulatedBeing> dying = new ArrayList<>();

    /** Those for which another creature's leaf has given an order. */
    private final Queue<SimulatedBeing> orderedOutOfTurn = new ConcurrentLinkedQueue<>();

    BrainSystem(LifeSimulation life) {
        this.life = life;
    }

    public void thinkEvery(SimulatedBeing being, int ticks) {
        life.requireWritable();
        turns.assign(being.agent, ticks);
    }

    public void setPaused(SimulatedBeing being, boolean paused) {
        life.requireWritable();
        being.agent.setPaused(paused);
    }

    void watchWith(LongFunction<@Nullable NodeObserver> byId) {
        watchers = byId;
        life.beings.forEach(this::entered);
    }

    /** Those whose brains wrote a variable or gave an order in the latest tick, in id order. */
    List<SimulatedBeing> changed() {
        return changed;
    }

    /** Those that were not alive when the latest tick began, and did not rest. */
    List<SimulatedBeing> dying() {
        return dying;
    }

    boolean defersOrders() {
        return defersOrders;
    }

    /** Each part of a crowd gets a new worker: one that is young and that no other thread has written near is the quickest to write to. */
    void tick() {
        changed.clear();
        dying.clear();
        life.beings.updateOrder();
        life.awake.wakeThoseDue();
        life.awake.update();
        if (life.awake.size() == 0) {
            return;
        }
        life.table.notePositions(life.awake.rows(), life.awake.size());
        boolean areFew = life.awake.size() <= FEW;
        TreeWorker kept = areFew ? spare : null;
        spare = null;
        List<TreeWorker> workers;
        defersOrders = true;
        try {
            workers = life.ranges().gather(life.awake.size(), (from, to) -> {
                TreeWorker worker = kept != null ? kept : new TreeWorker(life);
                worker.interpreter.reseed(life.seed());
                worker.interpreter.setClock(life.clock());
                worker.tickBrains(from, to);
                return worker;
            });
        } catch (RuntimeException | Error thrown) {
            // Some have fallen asleep with no alarm, and the game may carry on.
            life.beings.forEach(SimulatedBeing::wake);
            throw thrown;
        } finally {
            defersOrders = false;
        }
        for (TreeWorker worker : workers) {
            changed.addAll(worker.changed);
            life.pending.addAll(worker.pending);
            dying.addAll(worker.dying);
            worker.fallenAsleep.forEach(life.awake::setAlarm);
        }
        life.ranges().share(changed.size(), this::publish);
        // The reactions to events wait until all have been delivered, so that the number of workers does not matter.
        life.together(() -> workers.forEach(TreeWorker::flush));
        for (TreeWorker worker : workers) {
            worker.stunned.forEach(being -> life.systems.forEach(system -> system.suspended(being, life.tickLength())));
        }
        applyOrders(workers);
        if (areFew) {
            spare = workers.get(0);
            spare.clear();
        }
    }

    private void applyOrders(List<TreeWorker> workers) {
        List<SimulatedBeing> ordering = new ArrayList<>();
        workers.forEach(worker -> ordering.addAll(worker.ordering));
        if (!orderedOutOfTurn.isEmpty()) {
            ordering.addAll(orderedOutOfTurn);
            orderedOutOfTurn.clear();
            ordering.sort(SimulatedBeing.BY_ID);
        }
        for (int i = 0; i < ordering.size(); i++) {
            if (i % Prefetch.BATCH == 0) {
                Prefetch.withVariables(ordering, i, Math.min(ordering.size(), i + Prefetch.BATCH));
            }
            List<Runnable> orders = ordering.get(i).orders;
            if (orders != null) {
                ordering.get(i).orders = null;
                orders.forEach(Runnable::run);
            }
        }
    }

    private void publish(int from, int to) {
        for (int start = from; start < to; start += Prefetch.BATCH) {
            int end = Math.min(to, start + Prefetch.BATCH);
            Prefetch.withPublished(changed, start, end);
            for (int i = start; i < end; i++) {
                changed.get(i).agent.publish();
            }
        }
    }

    void order(SimulatedBeing by, Runnable change) {
        if (!defersOrders) {
            change.run();
            return;
        }
        if (by.orders == null) {
            by.orders = new ArrayList<>(2);
            if (!by.agent.isBeingTicked()) {
                orderedOutOfTurn.add(by);
            }
        }
        by.orders.add(change);
    }

    /** Does work on each creature's brain between ticks. What a halted branch's onExit orders belongs to no tick, and is dropped. */
    void withoutOrders(Consumer<SimulatedBeing> work) {
        defersOrders = true;
        try {
            for (SimulatedBeing being : life.beings) {
                work.accept(being);
                being.orders = null;
            }
        } finally {
            defersOrders = false;
            orderedOutOfTurn.clear();
        }
    }

    @Override
    public String name() {
        return "brains";
    }

    @Override
    public void entered(SimulatedBeing being) {
        being.agent.observe(watchers.apply(being.id));
    }

    @Override
    public void suspended(SimulatedBeing being, long micros) {
        being.agent.delayTimers(micros);
    }

    @Override
    public Object snapshot() {
        return turns.toJson();
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        orderedOutOfTurn.clear();
        turns = snapshot == null ? new ThinkingTurns() : ThinkingTurns.read(Saved.of((Json) snapshot));
    }

    @Override
    public Json save() {
        return ExactJson.object(
                "turns",
                turns.toJson(),
                "all",
                life.beings.stream().map(BrainSystem::save).collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        beings.forAll(section.at("all"), (saved, draft) -> {
            Saved brain = saved.at("brain");
            draft.brain =
                    brain.reading(() -> MemorySnapshot.read(brain.object(), draft.state.compiledCreature.program()));
            draft.state.hasBrain = saved.at("hasBrain").flag();
            draft.state.reactions = saved.at("reactions").integer(0);
        });
        ThinkingTurns loaded = ThinkingTurns.read(section.at("turns"));
        return () -> turns = loaded;
    }

    private static Json save(SimulatedBeing being) {
        return ExactJson.object(
                "id",
                new Entity(being.id),
                "hasBrain",
                being.hasBrain,
                "reactions",
                being.reactions,
                "brain",
                being.agent.snapshot().toJson());
    }
}
