package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.creatures.config.Schedule;
import dev.deadwood.core.internal.creatures.config.SpawnRule;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Spawners.Spawner;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One spawner's part of one tick. */
final class SpawnerTurn {
    /** How many places are tried for a group, and then for each of its members. */
    private static final int TRIES = 16;

    private final LifeSimulation life;
    private final Spawner spawner;
    private final IntSupplier alive;
    private final int index;
    private final SpawnRule rule;
    private final AgentState<Object> agent;
    private int draws;
    /** The round in which the rule's condition rolls its random numbers. All the places of one attempt share it. */
    private int attempt;

    /** How many more its cap allows; negative until that has been counted. */
    private long room = -1;
    /** The latest fault of its expressions, which is reported once for the turn. */
    private @Nullable String fault;

    /** {@code alive} says how many places under the spawner's cap are taken. */
    SpawnerTurn(LifeSimulation life, int index, Spawner spawner, SpawnRule rule, IntSupplier alive) {
        this.life = life;
        this.spawner = spawner;
        this.alive = alive;
        this.index = index;
        this.rule = rule;
        /* Its random numbers are those of an agent with an id that the preview never reaches. */
        agent = rule.program().newAgent(Integer.MAX_VALUE - index, rule);
    }

    /** Spawns what falls due after the time {@code before}, and notes in {@code waveCounts} how many each wave has now brought. */
    void take(long before, int respawnsDue, Map<String, Long> earlier, Map<String, Long> waveCounts) {
        Schedule schedule = rule.schedule();
        long wave = schedule.waveAt(life.now());
        agent.set(ProgramData.variablePath("wave"), (double) wave);
        if (wave > schedule.waveAt(before)) {
            life.reporter.add(LifeEvent.Kind.WAVE, null, new LifeEvent.Wave(rule.name(), wave));
        }
        int groups = Math.max(
                schedule.hasGroup(before, life.now()) ? 1 : 0, schedule.waves().isEmpty() ? respawnsDue : 0);
        for (int i = 0; i < groups && hasRoom(); i++) {
            place().ifPresent(this::group);
        }
        for (Schedule.Wave each : schedule.waves()) {
            String key = Stream.iterate(index + " " + rule.name() + " " + each.key(), same -> same + "'")
                    .filter(free -> !waveCounts.containsKey(free))
                    .findFirst()
                    .orElseThrow();
            /* A wave that an edit has added does not catch up on the time before the edit. */
            waveCounts.put(key, bring(each, earlier.getOrDefault(key, schedule.dueBy(each, before))));
        }
        life.reporter.fault(null, fault);
    }

    private void group(Point centre) {
        RunState run = life.frameOf(agent, draws++);
        int size = (int) rule.groupSize().number().number(run);
        keepFault(run);
        for (int i = 0; i < size && hasRoom(); i++) {
            spawn("", centre);
        }
    }

    /** What a wave cannot bring now, for want of room or of a place, it owes: at most one round's worth. */
    private long bring(Schedule.Wave wave, long already) {
        long due = rule.schedule().dueBy(wave, life.now());
        long done = Math.max(Math.min(already, due), due - wave.count());
        while (done < due
                && hasRoom()
                && place().filter(centre -> spawn(wave.creature(), centre)).isPresent()) {
            done++;
        }
        return done;
    }

    private boolean spawn(String named, Point centre) {
        String creature = named.isEmpty() ? rule.choose(roll()).orElse("") : named;
        if (creature.isEmpty()) {
            return false;
        }
        double width = life.content().creature(creature).usualWidth();
        Optional<Point> at = Stream.generate(() -> new Point(
                        centre.x() + (roll() * 2 - 1) * rule.spread(),
                        centre.y() + (roll() * 2 - 1) * rule.spread(),
                        centre.z()))
                .limit(TRIES)
                .map(this::ground)
                .filter(spot -> Point.length(spot.x() - centre.x(), spot.y() - centre.y()) <= rule.spread()
                        && area().filter(within -> !within.contains(spot)).isEmpty()
                        && isFit(spot, width))
                .findFirst()
                .or(() -> Optional.of(centre).filter(spot -> isFit(spot, width)));
        if (at.isEmpty()) {
            return false;
        }
        boolean born = life.births.spawn(creature, at.get(), rule.name(), life.births.origin(index, "", 0), being -> {})
                != null;
        room = born ? room - 1 : 0;
        return born;
    }

    private Optional<Area> area() {
        return spawner.area().or(rule::area);
    }

    /** Starts an attempt, and looks for its place. */
    private Optional<Point> place() {
        attempt = draws++;
        List<Point> points = area().isPresent() ? List.of() : rule.points();
        Area area = area().orElse(life.terrain().bounds());
        return Stream.generate(() ->
                        points.isEmpty() ? ground(area.at(roll(), roll())) : points.get((int) (roll() * points.size())))
                .limit(TRIES)
                .filter(spot -> isFit(spot, MeasureFields.of(Measure.WIDTH).number(Json.Obj.EMPTY)))
                .findFirst();
    }

    private Point ground(Point near) {
        return life.terrain().ground(Entity.NONE_ID, near);
    }

    private boolean isFit(Point spot, double width) {
        agent.set(ProgramData.variablePath("spot"), spot);
        return spot.isSomewhere()
                && life.terrain().canStand(Entity.NONE_ID, spot, width)
                && conditionHolds()
                && (rule.minPlayerDistance() == 0 || !hasPlayerWithin(spot, Math.nextDown(rule.minPlayerDistance())))
                && (Double.isInfinite(rule.maxPlayerDistance()) || hasPlayerWithin(spot, rule.maxPlayerDistance()));
    }

    private boolean hasPlayerWithin(Point spot, double range) {
        long player = life.surroundings.nearest(
                Entity.NONE_ID,
                spot.x(),
                spot.y(),
                spot.z(),
                range,
                CreatureConfig.PLAYER,
                Entities::isAlive,
                life.entities);
        return player != Entity.NONE_ID;
    }

    private boolean hasRoom() {
        if (room < 0) {
            room = Math.max(0, spawner.cap().orElse(rule.cap()) - alive.getAsInt());
        }
        return room > 0;
    }

    private boolean conditionHolds() {
        RunState run = life.frameOf(agent, attempt);
        boolean holds = rule.when().bool().test(run);
        keepFault(run);
        return holds;
    }

    private void keepFault(RunState run) {
        String taken = run.takeFault();
        fault = taken == null ? fault : taken;
    }

    private double roll() {
        return life.roll(agent.id(), RandomHash.number(rule.name()), draws++);
    }
}
