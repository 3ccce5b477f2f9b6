package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.DeathConfig;
import dev.deadwood.core.internal.creatures.config.DeathProgress;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The death flow, from the fatal hit to removal. */
public final class DeathSystem implements LifeSystem {
    private final LifeSimulation life;
    private final List<SimulatedBeing> leaving = new ArrayList<>();
    /** The dying that the tick under way must attend to. */
    final PendingBeings due = new PendingBeings();

    /** The time in microseconds that deaths have got to. */
    private long advancedTo;

    DeathSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Kills a creature outright. */
    public void kill(SimulatedBeing being, @Nullable SimulatedBeing killer, String cause) {
        life.reactions.batch(() -> die(being, killer, cause, false));
    }

    public void suicide(SimulatedBeing being) {
        life.reactions.batch(() -> die(being, null, "suicide", true));
    }

    /** Takes a creature out of the world with no death, by the end of the tick. */
    public void remove(SimulatedBeing being) {
        life.requireWritable();
        if (being.phase == Phase.ALIVE || being.phase == Phase.DYING) {
            boolean wasAlive = being.isAlive();
            catchUp(being);
            being.setPhase(Phase.DESTROYING);
            being.wake();
            leaving.add(being);
            life.systems.forEach(system -> system.removed(being, wasAlive));
            life.reactions.batch(() -> life.reactions.halt(being));
        }
    }

    void die(SimulatedBeing being, @Nullable SimulatedBeing attacker, String cause, boolean suicide) {
        if (!being.isAlive()) {
            return;
        }
        SimulatedBeing killer = attacker != null || suicide ? attacker : life.combat.recentAttacker(being);
        Point direction = hitDirection(being, attacker);
        being.setPhase(Phase.DYING);
        being.setHealth(0);
        life.systems.forEach(system -> system.died(being));
        attendTo(being);
        being.setDying(DeathProgress.begin(
                being.compiledCreature.death(),
                being.stats.get(Measure.DEATH_CLIP),
                suicide,
                killer == null ? Entity.NONE_ID : killer.id,
                direction));
        life.reporter.add(
                LifeEvent.Kind.DEATH, being, new LifeEvent.Death(cause, killer == null ? Entity.NONE_ID : killer.id));
        life.reactions.halt(being);
        life.reactions.run(being, Trigger.DIED, killer, 0, cause);
        life.squads.passOn(being);
        if (killer != null) {
            life.reactions.run(killer, Trigger.KILLED, being, 0, cause);
        }
    }

    /** Whether it is dead, has no health, as its modifiers or the game may leave it, or has reached its life span. */
    boolean isSpent(SimulatedBeing being) {
        return !being.isAlive() || being.health() <= 0 || isOld(being);
    }

    @Override
    public String name() {
        return "deaths";
    }

    @Override
    public void startTick() {
        due.clear();
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(
                TickPhase.EFFECTS,
                () -> life.pending.inOrder().forEach(this::age),
                TickPhase.DEATHS,
                this::advanceAll,
                TickPhase.CLEAN_UP,
                this::sweep);
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        leaving.clear();
        advancedTo = life.now();
    }

    /** A death whose flow was turned off goes on from where it stopped. */
    @Override
    public void reloaded() {
        life.beings.forEach(this::entered);
    }

    @Override
    public void entered(SimulatedBeing being) {
        if (being.dying != null) {
            being.deathStart = advancedTo - being.dying.time();
        }
    }

    @Override
    public Json save() {
        return Json.of(life.beings.stream()
                .filter(being -> being.dying != null)
                .map(being -> requireNonNull(being.dying()).toJson().with("id", EntityIds.toJson(being.id)))
                .collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        beings.forSome(section, (saved, draft) -> {
            draft.state.phase = Phase.DYING;
            draft.state.dying = DeathProgress.read(saved);
        });
        return () -> {};
    }

    /** A step of one metre along the ground, away from the attacker; no step if there is no such direction. */
    private static Point hitDirection(SimulatedBeing being, @Nullable SimulatedBeing attacker) {
        double distance = attacker == null ? 0 : being.distanceTo(attacker.x(), attacker.y());
        if (attacker == null || distance == 0 || Double.isInfinite(distance)) {
            return new Point(0, 0);
        }
        return new Point((being.x() - attacker.x()) / distance, (being.y() - attacker.y()) / distance);
    }

    /** Ends the life of one that is spent. */
    private void age(SimulatedBeing being) {
        if (being.isAlive() && isSpent(being)) {
            kill(being, null, isOld(being) ? "age" : "weakness");
        }
    }

    /** The time in microseconds at which it reaches its life span. */
    double endOfLife(SimulatedBeing being) {
        DeathConfig config = being.compiledCreature.death();
        return config.enable() && config.lifeSpan() >= 0
                ? (double) being.origin.time() + Time.micros(config.lifeSpan())
                : Double.POSITIVE_INFINITY;
    }

    private boolean isOld(SimulatedBeing being) {
        return life.now() >= endOfLife(being);
    }

    /** Has the tick under way, if any, advance a death. */
    void attendTo(SimulatedBeing being) {
        if (life.isTicking()) {
            due.add(being);
        }
    }

    /** The time in microseconds before which a dying creature needs no ticks. */
    double nextChange(SimulatedBeing being) {
        DeathProgress dying = progressOf(being);
        if (dying == null) {
            return Double.POSITIVE_INFINITY;
        }
        if (!dying.initialised()) {
            return life.now();
        }
        return being.deathStart + dying.nextChange(being.compiledCreature.death(), being.stats.get(Measure.DEATH_CLIP));
    }

    /** Brings a death up to date that ticks have passed over, since they would have changed only how it looks. */
    void catchUp(SimulatedBeing being) {
        DeathProgress dying = progressOf(being);
        if (dying == null) {
            return;
        }
        // A game's leaves may look at one corpse from several threads.
        synchronized (dying) {
            if (dying.initialised() && dying.time() != advancedTo - being.deathStart) {
                dying.advance(
                        being.compiledCreature.death(),
                        being.stats.get(Measure.DEATH_CLIP),
                        advancedTo - being.deathStart);
            }
        }
    }

    private void advanceAll() {
        advancedTo = life.now();
        due.addAll(life.brains.dying());
        List<SimulatedBeing> bodies = due.inOrder();
        for (int i = 0; i < bodies.size(); i++) {
            if (i % Prefetch.BATCH == 0) {
                Prefetch.withStats(bodies.subList(i, Math.min(bodies.size(), i + Prefetch.BATCH)));
            }
            advance(bodies.get(i));
        }
    }

    /** Null unless its death flow is under way. */
    private static @Nullable DeathProgress progressOf(SimulatedBeing being) {
        return being.phase == Phase.DYING && being.isInDeathFlow() ? being.dying : null;
    }

    /** Takes a dying creature up to this tick. */
    private void advance(SimulatedBeing being) {
        DeathProgress dying = progressOf(being);
        if (dying == null) {
            return;
        }
        boolean starts = !dying.initialised();
        if (starts) {
            being.deathStart = advancedTo;
        } else if (advancedTo - being.deathStart < dying.time()) {
            // The clock has gone back, so its rest was planned from too late a time.
            being.wake();
        }
        dying.advance(
                being.compiledCreature.death(), being.stats.get(Measure.DEATH_CLIP), advancedTo - being.deathStart);
        being.updateTraits();
        if (starts) {
            life.props.playOwn(being, "death");
            life.deathSpawns.queue(being, being.compiledCreature.death().spawnsAfter(dying.suicide()));
        }
        if (dying.isOver()) {
            remove(being);
        }
    }

    /** Lets go of those that are being destroyed. */
    void sweep() {
        if (leaving.isEmpty()) {
            return;
        }
        List<SimulatedBeing> gone =
                leaving.stream().sorted(SimulatedBeing.BY_ID).collect(toList());
        leaving.clear();
        try {
            for (SimulatedBeing being : gone) {
                being.setPhase(Phase.GONE);
                being.leaveWorld();
                life.reporter.add(LifeEvent.Kind.REMOVE, being, new LifeEvent.Removal());
            }
        } finally {
            // A listener can still find them, and may have adopted one of their ids again.
            for (SimulatedBeing being : gone) {
                if (being.phase == Phase.GONE) {
                    release(being);
                } else {
                    // The game's code threw before its turn, so it waits for the next sweep.
                    leaving.add(being);
                }
            }
        }
    }

    private void release(SimulatedBeing being) {
        if (life.find(being.id) == being) {
            life.beings.delete(being.id);
        }
        if (being.row != BeingTable.NO_ROW) {
            life.table.remove(being);
        }
    }
}
