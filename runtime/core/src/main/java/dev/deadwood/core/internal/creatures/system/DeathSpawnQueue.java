package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathSpawn;
import dev.deadwood.core.internal.creatures.config.Loot;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The queue of creatures, effects, sounds and loot that deaths spawn after a delay. It outlives the bodies. */
public final class DeathSpawnQueue {
    /** How far from its place each further creature of an entry may land, so that they do not start as one. */
    private static final double SCATTER = 0.5;

    private static final int RANDOM_FUNCTIONS = RandomHash.number("aftermath");

    private final LifeSimulation life;
    private final Interpreter interpreter;
    List<Pending> waiting = new ArrayList<>();

    /**
     * One entry of one death.
     *
     * @param body the creature that died, as it was last seen
     * @param due in microseconds
     * @param loot what a loot entry rolled on the first dying tick, while the killer was still there
     */
    public record Pending(BeingState body, DeathSpawn entry, long due, Optional<Loot> loot) {}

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
        interpreter.setClock(life.tickNumber(), life.seconds());
        interpreter.takeFault();
        Loot loot = life.content().table(table).roll(interpreter, died.agent, died.equipment, kill, round);
        life.reporter.fault(died, interpreter.takeFault());
        loot.stripped().forEach(slot -> life.condition.equip(died, slot, null));
        return loot;
    }

    void queue(SimulatedBeing died, List<DeathSpawn> entries) {
        for (DeathSpawn entry : entries) {
            if (life.props.hasRoom(died, waiting.size())) {
                Optional<Loot> loot = entry.kind() == DeathSpawn.Kind.LOOT
                        ? Optional.of(roll(
                                entry.what(),
                                died,
                                killBy(life.find(requireNonNull(died.dying).instigator())),
                                entry.index()))
                        : Optional.empty();
                waiting.add(new Pending(died.state(), entry, life.now() + Time.micros(entry.delay()), loot));
            }
        }
    }

    void advance() {
        List<Pending> all = waiting;
        waiting = new ArrayList<>(all.size());
        for (Pending pending : all) {
            SimulatedBeing body = life.find(pending.body().id);
            boolean moved = body != null && (body.x != pending.body().x || body.y != pending.body().y);
            Pending current = moved
                    ? new Pending(requireNonNull(body).state(), pending.entry(), pending.due(), pending.loot())
                    : pending;
            if (current.due() <= life.now()) {
                release(
                        current,
                        body != null
                                && (body.phase == Phase.DYING || current.entry().delay() == 0));
            } else {
                waiting.add(current);
            }
        }
    }

    private void release(Pending pending, boolean bodyIsThere) {
        DeathSpawn entry = pending.entry();
        BeingState body = pending.body();
        Point at = PropSystem.offsetFrom(body, entry.offset());
        Optional<Prop.Tie> tie = entry.attached() && bodyIsThere
                ? Optional.of(new Prop.Tie(body.id, entry.offset(), entry.despawnWithParent()))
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
        BeingState body = pending.body();
        int generation = body.origin.generation() + 1;
        if (generation > SafetyLimit.GENERATIONS.limit()) {
            life.reporter.reportLimit(SafetyLimit.GENERATIONS, SafetyLimit.GENERATIONS.limit(), entry.what());
            return;
        }
        /* An edit may have taken the creature away since this was queued. */
        for (int i = 0; i < entry.quantity() && life.content().creatures().containsKey(entry.what()); i++) {
            Point scattered = i == 0 ? at : new Point(at.x() + scatter(body, 2 * i), at.y() + scatter(body, 2 * i + 1));
            Point place = Stream.of(scattered, at)
                    .filter(spot -> life.space().canStand(spot.x(), spot.y(), 0))
                    .findFirst()
                    .orElse(new Point(body.x, body.y));
            SimulatedBeing born = life.births.spawn(
                    entry.what(), place, "", -1, generation, being -> being.turn(body.facingX, body.facingY));
            if (born == null) {
                return;
            }
            if (entry.lifeSpan() >= 0 || tie.isPresent()) {
                life.props.govern(born, entry.lifeSpan(), tie);
            }
        }
    }

    private double scatter(BeingState body, int draw) {
        return (life.roll(body.id, RANDOM_FUNCTIONS, draw) * 2 - 1) * SCATTER;
    }
}
