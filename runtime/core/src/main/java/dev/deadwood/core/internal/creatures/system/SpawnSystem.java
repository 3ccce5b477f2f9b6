package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.creatures.config.SpawnRule;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Spawners.Spawner;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The spawn rules that are at work in a world. */
public final class SpawnSystem implements LifeSystem {

    private final LifeSimulation life;

    private List<Spawner> spawners = List.of();

    /** How many each wave has brought, by spawner, rule and what the wave is, so that an edit of the list mixes none up. */
    private final Map<String, Long> waveCounts = new TreeMap<>();

    /** How many of each spawner's creatures are alive. */
    private final Map<Integer, Integer> alive = new HashMap<>();

    SpawnSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Sets these rules to work, in place of any others. Their times count from time 0. */
    public void use(List<Spawner> active) {
        active.forEach(spawner ->
                life.births.checkCanCreate(life.content().rule(spawner.rule()).name()));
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

    @Override
    public String name() {
        return "spawners";
    }

    @Override
    public void run(TickPhase phase) {
        if (phase == TickPhase.SPAWNS) {
            advance(life.previousTime());
        }
    }

    @Override
    public void entered(SimulatedBeing being) {
        count(being, being.isAlive() ? 1 : 0);
    }

    @Override
    public void died(SimulatedBeing being) {
        count(being, -1);
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        count(being, wasAlive ? -1 : 0);
    }

    /** Which rules are at work is the game's to say, so a rewind leaves that as it is. */
    @Override
    public Object snapshot() {
        return Collections.unmodifiableMap(new TreeMap<>(waveCounts));
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        alive.clear();
        waveCounts.clear();
        if (snapshot instanceof Map<?, ?> saved) {
            saved.forEach((wave, count) -> waveCounts.put((String) wave, (Long) count));
        }
    }

    @Override
    public Json save() {
        List<Json> active = spawners.stream()
                .map(spawner -> ExactJson.object(
                        "rule", spawner.rule(),
                        "area",
                                spawner.area()
                                        .map(area -> List.of(area.left(), area.top(), area.right(), area.bottom())),
                        "cap", spawner.cap()))
                .collect(toList());
        return ExactJson.object("active", active, "waves", waveCounts);
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        List<Spawner> active = section.at("active")
                .list(saved -> new Spawner(
                        saved.at("rule").text(),
                        saved.at("area").optional(SpawnSystem::readArea),
                        saved.at("cap").optional(Saved::integer)));
        Map<String, Long> waves =
                section.at("waves").members().stream().collect(Collectors.toMap(Saved::key, Saved::whole));
        return () -> {
            spawners = active;
            waveCounts.putAll(waves);
        };
    }

    private static Area readArea(Saved saved) {
        List<Double> sides = saved.list(Saved::number);
        if (sides.size() != 4) {
            throw saved.damaged();
        }
        return new Area(sides.get(0), sides.get(1), sides.get(2), sides.get(3));
    }

    private void count(SimulatedBeing being, int change) {
        alive.merge(being.origin.spawner(), change, Integer::sum);
    }

    /** Spawns what falls due after the time {@code before}. */
    private void advance(long before) {
        Map<String, Long> earlier = Map.copyOf(waveCounts);
        waveCounts.clear();
        for (int i = 0; i < spawners.size(); i++) {
            int index = i;
            SpawnRule rule = life.content().rules().get(spawners.get(i).rule());
            if (rule != null) {
                new SpawnerTurn(life, i, spawners.get(i), rule, () -> alive.getOrDefault(index, 0))
                        .take(before, earlier, waveCounts);
            }
        }
    }
}
