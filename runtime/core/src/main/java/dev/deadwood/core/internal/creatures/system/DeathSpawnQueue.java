package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathSpawn;
import dev.deadwood.core.internal.creatures.config.Loot;
import dev.deadwood.core.internal.creatures.config.LootRoll;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The queue of creatures, effects, sounds and loot that deaths spawn after a delay. It outlives the bodies. */
public final class DeathSpawnQueue implements LifeSystem {
    static final String NAME = "deathSpawns";
    /** How far from its place each further creature of an entry may land, so that they do not start as one. */
    private static final double SCATTER = 0.5;

    private static final int RANDOM_FUNCTIONS = RandomHash.number("aftermath");

    private final LifeSimulation life;
    private final Interpreter interpreter;
    private List<Pending> waiting = new ArrayList<>();

    /**
     * One entry of one death.
     *
     * @param body the creature that died, as it was last seen
     * @param generation how many deaths in a row had spawned that creature
     * @param due in microseconds
     * @param loot what a loot entry rolled on the first dying tick, while the killer was still there
     */
    record Pending(Origin body, int generation, DeathSpawn entry, long due, Optional<Loot> loot) {}

    DeathSpawnQueue(LifeSimulation life, Interpreter interpreter) {
        this.life = life;
        this.interpreter = interpreter;
    }

    /** A kill by this creature or, given null, by nobody. */
    public static Loot.Kill killBy(@Nullable SimulatedBeing killer) {
        return killer == null
                ? Loot.Kill.UNAIDED
                : new Loot.Kill(
                        killer.id,
                        killer.creature().kinds(),
                        killer.creature().tags().contains(CreatureConfig.PLAYER),
                        killer.stats.attribute("looting"));
    }

    /** Rolls a loot table for a creature. It loses the equipment that is among the drops, so that no other table drops it again. */
    public Loot roll(String table, SimulatedBeing died, Loot.Kill kill, int round) {
        interpreter.setClock(life.clock());
        interpreter.takeFault();
        LootRoll roll = new LootRoll(life.content(), interpreter, died.agent, kill);
        Loot loot = roll.roll(life.content().table(table), died.equipment, round);
        if (roll.isCut()) {
            life.reporter.fault(
                    died,
                    "The loot table `" + table + "` rolls other tables more than " + LootRoll.MOST_NESTED
                            + " times, or more than " + LootRoll.DEEPEST + " deep");
        }
        life.reporter.fault(died, interpreter.takeFault());
        loot.stripped().forEach(slot -> life.condition.equip(died, slot, null));
        return loot;
    }

    void queue(SimulatedBeing died, List<DeathSpawn> entries) {
        for (DeathSpawn entry : entries) {
            if (life.props.hasRoom(died.creature().name(), waiting.size())) {
                Optional<Loot> loot = entry.kind() == DeathSpawn.Kind.LOOT
                        ? Optional.of(roll(
                                entry.what(),
                                died,
                                killBy(life.find(requireNonNull(died.dying).instigator())),
                                entry.index()))
                        : Optional.empty();
                waiting.add(new Pending(
                        Origin.of(died),
                        died.origin.generation(),
                        entry,
                        life.now() + Time.micros(entry.delay()),
                        loot));
            }
        }
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.DEATHS, this::spawnThoseDue);
    }

    private void spawnThoseDue() {
        if (!waiting.isEmpty()) {
            advance();
        }
    }

    @Override
    public Object snapshot() {
        return List.copyOf(waiting);
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        waiting = new ArrayList<>();
        if (snapshot instanceof List<?> saved) {
            saved.forEach(pending -> waiting.add((Pending) pending));
        }
    }

    @Override
    public Json save() {
        return Json.of(waiting.stream()
                .map(pending -> ExactJson.object(
                        "body", pending.body().toJson(),
                        "generation", pending.generation(),
                        "entry", pending.entry().toJson(),
                        "due", pending.due(),
                        "loot", pending.loot().map(SavedItems::write)))
                .collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        List<Pending> loaded = section.list(saved -> {
            DeathSpawn entry = DeathSpawn.read(saved.at("entry"));
            return new Pending(
                    Origin.read(saved.at("body")),
                    saved.at("generation").integer(0),
                    entry,
                    saved.at("due").whole(),
                    entry.kind() == DeathSpawn.Kind.LOOT
                            ? Optional.of(SavedItems.readLoot(saved.at("loot")))
                            : Optional.empty());
        });
        return () -> waiting.addAll(loaded);
    }

    private void advance() {
        List<Pending> all = waiting;
        // A game's positions are read on one thread.
        (life.game == null ? life.ranges() : ParallelRanges.ALONE)
                .share(all.size(), (from, to) -> follow(all, from, to));
        waiting = new ArrayList<>(all.size());
        for (Pending pending : all) {
            if (pending.due() > life.now()) {
                waiting.add(pending);
            } else {
                SimulatedBeing body = bodyOf(pending);
                release(
                        pending,
                        body != null
                                && (body.phase == Phase.DYING || pending.entry().delay() == 0));
            }
        }
    }

    /** Brings some entries to where their bodies now lie. */
    private void follow(List<Pending> all, int from, int to) {
        for (int start = from; start < to; start += Prefetch.BATCH) {
            int end = Math.min(to, start + Prefetch.BATCH);
            Prefetch.withPositions(life, all.subList(start, end), Pending::body);
            for (int i = start; i < end; i++) {
                Pending pending = all.get(i);
                Point at = life.entities.position(pending.body().id());
                SimulatedBeing body =
                        at.isSomewhere() && at.distanceTo(pending.body().at()) > 0 ? bodyOf(pending) : null;
                if (body != null) {
                    all.set(
                            i,
                            new Pending(
                                    Origin.of(body),
                                    pending.generation(),
                                    pending.entry(),
                                    pending.due(),
                                    pending.loot()));
                }
            }
        }
    }

    /** The game may have given the id to another creature since. */
    private @Nullable SimulatedBeing bodyOf(Pending pending) {
        SimulatedBeing body = life.find(pending.body().id());
        return body == null || body.dying == null ? null : body;
    }

    private void release(Pending pending, boolean bodyIsThere) {
        DeathSpawn entry = pending.entry();
        Origin body = pending.body();
        Point at = body.offsetBy(entry.offset());
        Optional<Prop.Tie> tie = entry.attached() && bodyIsThere
                ? Optional.of(new Prop.Tie(body.id(), entry.offset(), entry.despawnWithParent()))
                : Optional.empty();
        switch (entry.kind()) {
            case LOOT -> life.props.drop(body, pending.loot().orElseThrow(), at);
            case SOUND ->
                life.props.show(body, Prop.Kind.SOUND, entry.what(), entry.volume(), at, entry.lifeSpan(), tie);
            case EFFECT ->
                life.props.show(body, Prop.Kind.EFFECT, entry.what(), entry.quantity(), at, entry.lifeSpan(), tie);
            case ACTOR -> {
                if (entry.isCreature()) {
                    spawn(pending, at, tie);
                } else {
                    life.props.show(body, Prop.Kind.ACTOR, entry.what(), entry.quantity(), at, entry.lifeSpan(), tie);
                }
            }
        }
    }

    private void spawn(Pending pending, Point at, Optional<Prop.Tie> tie) {
        DeathSpawn entry = pending.entry();
        Origin body = pending.body();
        int generation = pending.generation() + 1;
        if (generation > SafetyLimit.GENERATIONS.limit()) {
            life.reporter.reportLimit(SafetyLimit.GENERATIONS, SafetyLimit.GENERATIONS.limit(), entry.what());
            return;
        }
        /* An edit may have taken the creature away since this was queued. */
        for (int i = 0;
                at.isSomewhere()
                        && i < entry.quantity()
                        && life.content().creatures().containsKey(entry.what());
                i++) {
            Point scattered =
                    i == 0 ? at : new Point(at.x() + scatter(body, 2 * i), at.y() + scatter(body, 2 * i + 1), at.z());
            Point place = Stream.of(scattered, at)
                    .filter(spot -> life.terrain().canStand(Entity.NONE_ID, spot, 0))
                    .findFirst()
                    .orElse(body.at());
            SimulatedBeing born = life.births.spawn(
                    entry.what(),
                    place,
                    "",
                    life.births.origin(-1, "", generation),
                    being -> being.turn(body.facing().x(), body.facing().y()));
            if (born == null) {
                return;
            }
            if (entry.lifeSpan() >= 0 || tie.isPresent()) {
                life.props.govern(born, entry.lifeSpan(), tie);
            }
        }
    }

    private double scatter(Origin body, int draw) {
        return (life.roll(body.id(), RANDOM_FUNCTIONS, draw) * 2 - 1) * SCATTER;
    }
}
