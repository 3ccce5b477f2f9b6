package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.creatures.config.Schedule;
import dev.deadwood.core.internal.creatures.config.SpawnRule;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Spawners.Spawner;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The spawn rules that are at work in a world. */
public final class SpawnSystem {
    /** How many places are tried for a group, and then for each of its members. */
    private static final int TRIES = 16;

    private final LifeSimulation life;
    private final Interpreter interpreter;
    private List<Spawner> spawners = List.of();

    /** How many each wave has brought, by spawner, rule and what the wave is, so that an edit of the list mixes none up. */
    final Map<String, Long> waveCounts = new TreeMap<>();

    /** How many of each spawner's creatures are alive. */
    final Map<Integer, Integer> alive = new HashMap<>();

    SpawnSystem(LifeSimulation life, Interpreter interpreter) {
        this.life = life;
        this.interpreter = interpreter;
    }

    /** Sets these rules to work, in place of any others. Their times count from time 0. */
    public void use(List<Spawner> active) {
        active.forEach(spawner -> life.content().rule(spawner.rule()));
        spawners = List.copyOf(active);
    }

    /** Spawns a creature as a rule would. If that rule is at work, it counts against its cap. */
    public void spawnInitial(String creature, Point at, String rule) {
        life.births.spawn(
                creature,
                at,
                rule,
                spawners.stream().map(Spawner::rule).collect(toList()).indexOf(rule),
                0,
                being -> {});
    }

    void count(SimulatedBeing being, int change) {
        alive.merge(being.origin.spawner(), change, Integer::sum);
    }

    /** Spawns what falls due after the time {@code before}. */
    void advance(long before) {
        Map<String, Long> earlier = Map.copyOf(waveCounts);
        waveCounts.clear();
        for (int i = 0; i < spawners.size(); i++) {
            SpawnRule rule = life.content().rules().get(spawners.get(i).rule());
            if (rule != null) {
                new Turn(i, rule).take(before, earlier);
            }
        }
    }

    /** One spawner's part of one tick. */
    private final class Turn {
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

        Turn(int index, SpawnRule rule) {
            this.index = index;
            this.rule = rule;
            /* Its random numbers are those of an agent with an id that no creature reaches. */
            agent = rule.program().newAgent(Integer.MAX_VALUE - index, rule);
        }

        void take(long before, Map<String, Long> earlier) {
            Schedule schedule = rule.schedule();
            long wave = schedule.waveAt(life.now());
            agent.set(ProgramData.variablePath("wave"), (double) wave);
            if (wave > schedule.waveAt(before)) {
                life.reporter.add(LifeEvent.Kind.WAVE, null, new LifeEvent.Wave(rule.name(), wave));
            }
            if (schedule.hasGroup(before, life.now()) && hasRoom()) {
                place().ifPresent(this::group);
            }
            for (Schedule.Wave each : schedule.waves()) {
                String key = Stream.iterate(index + " " + rule.name() + " " + each, same -> same + "'")
                        .filter(free -> !waveCounts.containsKey(free))
                        .findFirst()
                        .orElseThrow();
                /* A wave that an edit has added does not catch up on the time before the edit. */
                waveCounts.put(key, bring(each, earlier.getOrDefault(key, schedule.dueBy(each, before))));
            }
            life.reporter.fault(null, fault);
        }

        private void group(Point centre) {
            int size = (int) rule.groupSize().number().number(frame(draws++));
            keepFault();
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
                            centre.y() + (roll() * 2 - 1) * rule.spread()))
                    .limit(TRIES)
                    .filter(spot -> Point.length(spot.x() - centre.x(), spot.y() - centre.y()) <= rule.spread()
                            && area().filter(within -> !within.contains(spot)).isEmpty()
                            && isFit(spot, width))
                    .findFirst()
                    .or(() -> Optional.of(centre).filter(spot -> isFit(spot, width)));
            if (at.isEmpty()) {
                return false;
            }
            boolean born = life.births.spawn(creature, at.get(), rule.name(), index, 0, being -> {}) != null;
            room = born ? room - 1 : 0;
            return born;
        }

        private Optional<Area> area() {
            return spawners.get(index).area().or(rule::area);
        }

        /** Starts an attempt, and looks for its place. */
        private Optional<Point> place() {
            attempt = draws++;
            List<Point> points = area().isPresent() ? List.of() : rule.points();
            Area area = area().orElse(life.space().bounds());
            return Stream.generate(() ->
                            points.isEmpty() ? area.at(roll(), roll()) : points.get((int) (roll() * points.size())))
                    .limit(TRIES)
                    .filter(spot -> isFit(spot, MeasureFields.of(Measure.WIDTH).number(Json.Obj.EMPTY)))
                    .findFirst();
        }

        private boolean isFit(Point spot, double width) {
            agent.set(ProgramData.variablePath("spot"), spot);
            return life.space().canStand(spot.x(), spot.y(), width)
                    && conditionHolds()
                    && (rule.minPlayerDistance() == 0
                            || !hasPlayerWithin(spot, Math.nextDown(rule.minPlayerDistance())))
                    && (Double.isInfinite(rule.maxPlayerDistance()) || hasPlayerWithin(spot, rule.maxPlayerDistance()));
        }

        private boolean hasPlayerWithin(Point spot, double range) {
            return life.space()
                            .nearest(
                                    spot.x(),
                                    spot.y(),
                                    range,
                                    CreatureConfig.PLAYER,
                                    (turn, being) -> being.isAlive(),
                                    this)
                    != null;
        }

        private boolean hasRoom() {
            if (room < 0) {
                room = Math.max(0, spawners.get(index).cap().orElse(rule.cap()) - alive.getOrDefault(index, 0));
            }
            return room > 0;
        }

        private boolean conditionHolds() {
            boolean holds = rule.when().bool().test(frame(attempt));
            keepFault();
            return holds;
        }

        private void keepFault() {
            String taken = interpreter.takeFault();
            fault = taken == null ? fault : taken;
        }

        private RunState frame(int round) {
            interpreter.setClock(life.tickNumber(), life.seconds());
            interpreter.takeFault();
            return interpreter.frameOf(agent, round);
        }

        private double roll() {
            return life.roll(agent.id(), RandomHash.number(rule.name()), draws++);
        }
    }
}
