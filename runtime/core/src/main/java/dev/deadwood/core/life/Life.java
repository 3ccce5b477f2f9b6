package dev.deadwood.core.life;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Runner;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.expression.Dice;
import dev.deadwood.core.expression.Frame;
import dev.deadwood.core.species.Bestiary;
import dev.deadwood.core.species.Species;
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
 * <p>In a tick all brains think on the world as it stood, and only state what they want. Then, in id order, that takes effect,
 * with the reactions that it sets off. The same files, seed and inputs give the same run with any number of threads.
 */
public final class Life {
    public final Births births = new Births(this);
    public final Combat combat = new Combat(this);
    public final Deaths deaths = new Deaths(this);
    public final Riding riding = new Riding(this);
    public final Props props = new Props(this);
    public final Condition condition;
    public final Spawners spawners;
    public final Aftermath aftermath;
    public final Crew crew;

    final Roster roster = new Roster();
    final Journal journal = new Journal(this);
    final Reactions reactions;

    private final Space space;
    private final Runner reader;
    private final Thinker reactor;

    /** Those for whom this tick has more to do than thinking and moving. Passes over all others are saved. */
    private final List<Being> unsettled = new ArrayList<>();

    private Bestiary bestiary = Bestiary.EMPTY;
    private IntFunction<@Nullable Watcher> watchers = id -> null;
    private boolean ticking;
    private boolean thinking;
    private int seed;
    private int ticks;
    private long now;

    /** An empty world, which {@code Project.loadInto} gives its creatures. Brains are shared among this many threads. */
    public Life(Space space, int seed, int threads) {
        this.space = space;
        this.seed = seed;
        crew = new Crew(threads);
        reactor = new Thinker(this, seed);
        reactions = new Reactions(this, reactor);
        reader = newReader();
        condition = new Condition(this, reader);
        spawners = new Spawners(this, reader);
        aftermath = new Aftermath(this, reader);
        setClock(0, 0);
    }

    /**
     * Takes a compiled project, or a version of one that {@link #bestiary} once gave. Creatures already in the world carry on with
     * it: nodes that survive the edit keep running, and a creature whose file is gone is removed.
     */
    public void load(Bestiary compiled) {

        /* What a halted branch's onExit orders belongs to no tick, and is dropped. */
        together(() -> {
            thinking = true;
            try {
                roster.forEach(being -> prepareForEdit(
                        being, compiled.creatures().get(being.creature().name())));
            } finally {
                thinking = false;
            }
            deaths.sweep();
            bestiary = compiled;
            roster.forEach(being -> being.agent.moveTo(
                    compiled.creature(being.creature().name()).program()));
            followEdit(roster, roster.stream().map(Being::species).toList());
        });
    }

    /** Runs one tick, at the game's time {@code seconds}. */
    public void tick(double seconds) {
        if (ticking) {
            throw new IllegalStateException("A tick cannot start another");
        }
        long before = ticks == 0 ? -1 : now;
        setClock(ticks + 1, Frame.micros(seconds));
        journal.newTick();
        reactions.newTick();
        ticking = true;
        try {
            think();
            act();
            spawners.advance(before);
            unsettled().forEach(being -> deaths.advance(being, now - before));
            aftermath.advance();
            space.move();
            unsettled().forEach(riding::carry);
            props.advance();
            deaths.sweep();
            refresh();
        } finally {
            ticking = false;
            thinking = false;
            unsettled.clear();
            reactions.newTick();
        }
    }

    /** Has a tree's wish take effect: at once in a reaction, and from a brain when all have thought. */
    public void order(Being by, Runnable change) {
        if (!thinking) {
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
        reactions.insist(changes);
    }

    public LifeState snapshot() {
        return new LifeState(
                ticks,
                now,
                roster.nextId,
                roster.stream().map(Being::traits).toList(),
                roster.stream().map(being -> being.agent.snapshot()).toList(),
                props.nextId,
                List.copyOf(props.all.values()),
                List.copyOf(aftermath.waiting),
                Collections.unmodifiableMap(new TreeMap<>(spawners.brought)));
    }

    /** Goes back, or on, to a state, which may be from before an edit. Every being is a new object; nothing is started or halted. */
    public void restore(LifeState state) {
        restore(state, bestiary);
    }

    /** As {@link #restore(LifeState)}, but with the files as they were when {@link #bestiary} gave {@code version}. */
    public void restore(LifeState state, Bestiary version) {
        bestiary = version;
        roster.forEach(being -> {
            being.phase = Phase.GONE;
            space.leave(being);
        });
        roster.leave(List.copyOf(roster));
        spawners.alive.clear();
        roster.nextId = state.nextId();
        setClock(state.ticks(), state.now());
        List<Being> edited = new ArrayList<>();
        List<Species> former = new ArrayList<>();
        for (int i = 0; i < state.beings().size(); i++) {
            Traits saved = state.beings().get(i);
            Species species = bestiary.creatures().get(saved.creature().name());
            if (species != null) {
                Being being = new Being(saved, species);
                being.agent.restore(state.memories().get(i));
                being.agent.publish();
                admit(being);
                being.embody(space.enter(being));
                if (species != saved.species) {
                    edited.add(being);
                    former.add(saved.species);
                }
            }
        }
        props.restore(state.props(), state.nextPropId());
        aftermath.waiting = new ArrayList<>(state.pending());
        spawners.brought.clear();
        spawners.brought.putAll(state.brought());
        followEdit(edited, former);
    }

    /** Empties the world and turns its clock back to 0, for a run with another seed. */
    public void restart(int newSeed) {
        seed = newSeed;
        reader.reseed(seed);
        reactor.runner.reseed(seed);
        journal.newTick();
        reactions.newTick();
        restore(LifeState.empty(0));
    }

    /** Has each creature's trees followed by the watcher that {@code byId} gives for it, if any. It is asked again for each newcomer. */
    public void watchWith(IntFunction<@Nullable Watcher> byId) {
        watchers = byId;
        roster.forEach(being -> being.agent.watch(byId.apply(being.id)));
    }

    /** A runner for a game's own expressions about these creatures. Its clock is the caller's to set. */
    public Runner newReader() {
        return new Thinker(this, seed).runner;
    }

    /** The frame in which to evaluate expressions of a creature's program, until this Life is next used. */
    public Run frameOf(Agent<?> agent) {
        reader.setClock(tickNumber(), seconds());
        return reader.frameOf(agent, 0);
    }

    /** Tells {@code listener} what happens. With none, faults and caps go to the logger named deadwood. */
    public void onEvent(@Nullable Consumer<LifeEvent> listener) {
        journal.listen(listener);
    }

    public Space space() {
        return space;
    }

    public Bestiary bestiary() {
        return bestiary;
    }

    /** All that are in the world, bodies included, in id order. */
    public List<Being> beings() {
        return Collections.unmodifiableList(roster);
    }

    /** The creature with this id, if it is in the world. Any id may be asked about, none included. */
    public @Nullable Being find(int id) {
        return roster.find(id);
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

    void admit(Being being) {
        roster.enter(being);
        condition.expect(being);
        if (being.isAlive()) {
            spawners.count(being, 1);
        }
        being.agent.watch(watchers.apply(being.id));
    }

    /** A leaf that spawned or killed at once would race with other threads, and could halt the very tree that it is in. */
    void requireNotThinking() {
        if (thinking && ticking) {
            throw new IllegalStateException(
                    "Brains are thinking, so the world may not change. Make this change inside life.order.");
        }
    }

    /** Has the rest of this tick attend to one that has caught fire, mounted, died or lost its health. */
    void unsettle(Being being) {
        if (ticking) {
            unsettled.add(being);
        }
    }

    /** The number of the latest tick; -1 before the first. */
    int tickNumber() {
        return ticks - 1;
    }

    double roll(int agent, int node, int draw) {
        return Dice.roll(seed, agent, node, tickNumber(), draw);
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
        reactor.runner.setClock(tickNumber(), seconds());
    }

    /** Each part gets a new thinker: one that is young and that no other thread has written near is the quickest to write to. */
    private void think() {
        thinking = true;
        List<Thinker> thinkers = crew.gather(roster.size(), (from, to) -> {
            Thinker thinker = new Thinker(this, seed);
            thinker.runner.setClock(tickNumber(), seconds());
            thinker.think(from, to);
            return thinker;
        });
        thinking = false;
        thinkers.forEach(thinker -> unsettled.addAll(thinker.unsettled));
        crew.share(unsettled.size(), (from, to) -> unsettled.subList(from, to).forEach(being -> being.agent.publish()));
        thinkers.forEach(Thinker::flush);
    }

    private void act() {
        for (Being being : List.copyOf(unsettled)) {
            List<Runnable> orders = being.orders;
            if (orders != null) {
                being.orders = null;
                orders.forEach(Runnable::run);
            }
        }
        props.offerItems();
        List<Being> suffering = unsettled();
        suffering.removeIf(being -> !being.isBurning() && !deaths.isSpent(being));
        for (Being being : suffering) {
            if (being.isAlive()) {
                combat.burn(being);
                deaths.age(being);
            }
        }
    }

    /** Finding whose values have changed is the work, and is shared; few of them have. */
    private void refresh() {
        List<Being> suspects = condition.mayAnyBeStale() ? roster : unsettled();
        crew.gather(suspects.size(), (from, to) -> {
                    Runner own = newReader();
                    return suspects.subList(from, to).stream()
                            .filter(being -> condition.isStale(being, own))
                            .toList();
                })
                .forEach(stale -> stale.forEach(condition::refresh));
    }

    /** In id order. Whoever is added meanwhile waits for the next pass, so that no pass can feed itself. */
    private List<Being> unsettled() {
        unsettled.sort(Roster.BY_ID);
        List<Being> each = new ArrayList<>(unsettled.size());
        unsettled.forEach(being -> {
            if (each.isEmpty() || each.get(each.size() - 1) != being) {
                each.add(being);
            }
        });
        return each;
    }

    private void prepareForEdit(Being being, @Nullable Species edited) {
        if (edited == null) {
            reactions.halt(being);
            deaths.remove(being);
        } else {
            reactions.haltFor(being, edited.program());
        }
        being.orders = null;
    }

    /** Works values out afresh. Each creature keeps its share of health. */
    private void followEdit(List<Being> beings, List<Species> former) {
        List<Traits> before = beings.stream().map(Being::traits).toList();
        for (Being being : beings) {
            being.species = bestiary.creature(being.creature().name());
            being.take(being.species.anatomy().blank());
            being.agent.publish();
        }
        condition.forgetSurroundings();
        for (int i = 0; i < beings.size(); i++) {
            Being being = beings.get(i);
            double maximum = before.get(i).stats.maxHealth();
            condition.start(being, former.get(i).variables().keySet());
            being.health = maximum == being.stats.maxHealth() || maximum <= 0
                    ? before.get(i).health
                    : before.get(i).health / maximum * being.stats.maxHealth();
        }
    }
}
