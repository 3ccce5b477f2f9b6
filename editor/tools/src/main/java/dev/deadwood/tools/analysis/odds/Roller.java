package dev.deadwood.tools.analysis.odds;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.DeathSpawn;
import dev.deadwood.core.internal.creatures.config.Loot;
import dev.deadwood.core.internal.creatures.config.SpawnRule;
import dev.deadwood.core.internal.creatures.system.DeathSpawnQueue;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Phase;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.SimulationState;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.game.GameCode;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Spawns creatures one at a time, each alone on flat ground, and kills them for their drops. */
public final class Roller {
    /** The name of a dummy creature, used when no creature drops the table. */
    private static final String NOBODY = "(anything)";

    private static final Point MIDDLE = new Point(16, 12);

    private final OddsRequest request;
    private final LifeSimulation life;
    private final GameCode game;
    private final boolean ofLoot;
    private final String victim;
    private final Set<String> faults = new LinkedHashSet<>();
    private int rolled;

    /** Throws a {@link ProblemException} if the project or the trial's settings have errors. */
    public Roller(SourceProject project, OddsRequest request) {
        this.request = request;
        ofLoot = request.file().kind().equals(FileFormat.LOOT);
        victim = !request.victim().isEmpty()
                ? request.victim()
                : droppers(project, request.file().name()).stream().findFirst().orElse(NOBODY);
        SourceProject withVictim = ofLoot && victim.equals(NOBODY)
                ? project.with(
                        SourceFile.of(NOBODY + FileFormat.CREATURE.suffix(), FileFormat.CREATURE, Json.Obj.EMPTY))
                : project;
        World world =
                new World(withVictim, SourceFile.of("--set", WorldSchema.KIND, request.world()), request.seed(), 1);
        life = world.life();
        game = world.game();
        life.onEvent(event -> {
            if (event.isTrouble()) {
                faults.add(event.details().text("message"));
            }
        });
    }

    /** The creatures whose deaths roll a loot table. */
    public static List<String> droppers(SourceProject project, String table) {
        return project.creatures().values().stream()
                .filter(creature -> project.find(FileFormat.DEATH, creature.death()).stream()
                        .flatMap(death -> death.json().objects(DeathSchema.SPAWN_LOOT.name()).stream())
                        .anyMatch(entry -> entry.text("table").equals(table)))
                .map(CreatureConfig::name)
                .toList();
    }

    /** Rolls the next creature. There is none if the rule can choose nothing. */
    public Optional<Outcome> next() {
        /* A fresh world each time, but for the next id, on which the random numbers depend. */
        life.restore(SimulationState.empty(life.births.nextId()));
        game.restore(null);
        Optional<SpawnRule> rule = ofLoot
                ? life.content().rules().values().stream()
                        .filter(each -> life.content().creature(victim).onSpawn(each.name()) != null)
                        .findFirst()
                : Optional.of(life.content().rule(request.file().name()));
        Optional<String> creature = ofLoot
                ? Optional.of(victim)
                : rule.orElseThrow().choose(RandomHash.roll(request.seed(), rolled++, 0, 0, 0));
        return creature.map(name -> life.births.spawn(
                        name, MIDDLE, rule.map(SpawnRule::name).orElse(""), being -> {}))
                .map(this::describe);
    }

    /** What went wrong in the trees, each once. */
    public Collection<String> faults() {
        return faults;
    }

    private Outcome describe(SimulatedBeing spawned) {
        /* One that its own trees have converted is described as what it became. */
        SimulatedBeing being = spawned.phase() == Phase.GONE
                ? life.beings().stream().findFirst().orElse(spawned)
                : spawned;
        Map<String, Object> variables = new TreeMap<>();
        being.compiledCreature().variables().keySet().forEach(name -> variables.put(name, being.get(name)));
        Map<String, Double> attributes = new TreeMap<>();
        being.compiledCreature()
                .statsCalculator()
                .attributes()
                .forEach(name -> attributes.put(name, being.stats().attribute(name)));
        Map<GearSlot, String> equipment = new EnumMap<>(GearSlot.class);
        List<String> marks = new ArrayList<>();
        being.equipment().forEach((slot, gear) -> {
            equipment.put(slot, gear.item());
            gear.marks().forEach(mark -> marks.add(slot + ": " + mark));
        });
        SimulatedBeing mount = life.find(being.mount());
        List<Loot> loot = loot(being);
        return new Outcome(
                being.creature().name(),
                variables,
                attributes,
                equipment,
                marks,
                mount == null ? "" : mount.creature().name(),
                loot.stream()
                        .flatMap(each -> each.stacks().stream())
                        .collect(Collectors.toMap(stack -> stack.gear().item(), Loot.Stack::count, Integer::sum)),
                loot.stream().mapToInt(Loot::experience).sum());
    }

    private List<Loot> loot(SimulatedBeing being) {
        List<String> tables = ofLoot
                ? List.of(request.file().name())
                : being.compiledCreature().death().spawnsAfter(false).stream()
                        .filter(entry -> entry.kind() == DeathSpawn.Kind.LOOT)
                        .map(DeathSpawn::what)
                        .toList();
        SimulatedBeing killer = tables.isEmpty() || request.killer().isEmpty()
                ? null
                : life.births.spawn(request.killer(), new Point(MIDDLE.x() + 1, MIDDLE.y()), "", born -> {});
        Loot.Kill kill = DeathSpawnQueue.killBy(killer);
        Loot.Kill looting = new Loot.Kill(
                kill.killer(), kill.kinds(), kill.byPlayer(), Math.max(kill.looting(), request.looting()));
        return IntStream.range(0, tables.size())
                .mapToObj(i -> life.deathSpawns.roll(tables.get(i), being, looting, i))
                .toList();
    }
}
