package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.creatures.config.SpawnRule;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Spawners.Spawner;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The spawn rules that are at work in a world. */
public final class SpawnSystem implements LifeSystem {

    private final LifeSimulation life;

    private List<Spawner> spawners = List.of();

    /** How many each wave has brought, by spawner, rule and what the wave is, so that an edit of the list mixes none up. */
    private final Map<String, Long> waveCounts = new TreeMap<>();

    /** How many places under each cap are taken, by living creatures and by those that wait to respawn. */
    private final Map<Cap, Integer> taken = new HashMap<>();

    /** In the order of their deaths. */
    private final List<Respawn> respawns = new ArrayList<>();

    /** Whose cap a creature counts against, as its {@link SpawnOrigin} says. */
    record Cap(int spawner, String rule) {}

    /** A dead creature's place under a cap, which stays taken until a time in microseconds. */
    record Respawn(Cap cap, long until) {}

    record State(Map<String, Long> waveCounts, List<Respawn> respawns) {}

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
        life.births.spawn(creature, at, rule, life.births.origin(indexOf(rule), "", 0), being -> {});
    }

    /** Spawns a creature that counts against a rule's cap, whether or not that rule is at work. It is null if there is no room. */
    public @Nullable SimulatedBeing spawnUnder(
            String rule, String creature, Point at, Consumer<SimulatedBeing> prepare) {
        int index = indexOf(rule);
        return hasRoom(rule)
                ? life.births.spawn(creature, at, rule, life.births.origin(index, index < 0 ? rule : "", 0), prepare)
                : null;
    }

    public boolean hasRoom(String rule) {
        int index = indexOf(rule);
        return taken.getOrDefault(new Cap(index, index < 0 ? rule : ""), 0) < capOf(rule);
    }

    public int capOf(String rule) {
        int index = indexOf(rule);
        int own = life.content().rule(rule).cap();
        return index < 0 ? own : spawners.get(index).cap().orElse(own);
    }

    @Override
    public String name() {
        return "spawners";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.SPAWNS, this::takeTurns);
    }

    private void takeTurns() {
        advance(life.previousTime());
    }

    @Override
    public void entered(SimulatedBeing being) {
        count(being, being.isAlive() ? 1 : 0);
    }

    @Override
    public void died(SimulatedBeing being) {
        Cap cap = new Cap(being.origin.spawner(), being.origin.rule());
        boolean hasSpawner = cap.spawner() >= 0 && cap.spawner() < spawners.size();
        SpawnRule rule = life.content()
                .rules()
                .get(hasSpawner ? spawners.get(cap.spawner()).rule() : cap.rule());
        if (rule != null && rule.respawnDelay() > 0) {
            respawns.add(new Respawn(cap, life.now() + rule.respawnDelay()));
        } else {
            count(being, -1);
        }
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        count(being, wasAlive ? -1 : 0);
    }

    /** Which rules are at work is the game's to say, so a rewind leaves that as it is. */
    @Override
    public Object snapshot() {
        return new State(Collections.unmodifiableMap(new TreeMap<>(waveCounts)), List.copyOf(respawns));
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        taken.clear();
        waveCounts.clear();
        respawns.clear();
        if (snapshot instanceof State state) {
            waveCounts.putAll(state.waveCounts());
            respawns.addAll(state.respawns());
            respawns.forEach(respawn -> taken.merge(respawn.cap(), 1, Integer::sum));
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
        Json waiting = LifeSystem.unlessEmpty(respawns.stream()
                .map(respawn -> ExactJson.object(
                        "spawner",
                        respawn.cap().spawner(),
                        "rule",
                        respawn.cap().rule(),
                        "until",
                        respawn.until())));
        return ExactJson.object("active", active, "waves", waveCounts, "respawns", waiting);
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
        List<Respawn> waiting = section.at("respawns")
                .listIfPresent(saved -> new Respawn(
                        new Cap(
                                saved.at("spawner").integer(-1),
                                saved.at("rule").text()),
                        saved.at("until").whole()));
        return () -> {
            spawners = active;
            restore(new State(waves, waiting));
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
        taken.merge(new Cap(being.origin.spawner(), being.origin.rule()), change, Integer::sum);
    }

    /** The first spawner that has this rule, or -1. */
    private int indexOf(String rule) {
        return spawners.stream().map(Spawner::rule).collect(toList()).indexOf(rule);
    }

    /** Spawns what falls due after the time {@code before}. */
    private void advance(long before) {
        if (spawners.isEmpty() && respawns.isEmpty() && waveCounts.isEmpty()) {
            return;
        }
        List<Cap> freed = respawns.stream()
                .filter(respawn -> respawn.until() <= life.now())
                .map(Respawn::cap)
                .collect(toList());
        respawns.removeIf(respawn -> respawn.until() <= life.now());
        freed.forEach(cap -> taken.merge(cap, -1, Integer::sum));
        Map<String, Long> earlier = Map.copyOf(waveCounts);
        waveCounts.clear();
        for (int i = 0; i < spawners.size(); i++) {
            Cap cap = new Cap(i, "");
            SpawnRule rule = life.content().rules().get(spawners.get(i).rule());
            if (rule != null) {
                new SpawnerTurn(life, i, spawners.get(i), rule, () -> taken.getOrDefault(cap, 0))
                        .take(before, Collections.frequency(freed, cap), earlier, waveCounts);
            }
        }
    }
}
