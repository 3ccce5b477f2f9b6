package dev.deadwood.tools.roll;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.death.DeathSchema;
import dev.deadwood.core.death.DeathSpawn;
import dev.deadwood.core.expression.Dice;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Aftermath;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.LifeState;
import dev.deadwood.core.life.Phase;
import dev.deadwood.core.loot.Loot;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.spawn.SpawnRule;
import dev.deadwood.core.value.Point;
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
    /** The name under which a loot table that no creature drops is given one. */
    private static final String NOBODY = "(anything)";

    private static final Point MIDDLE = new Point(16, 12);

    private final Trial trial;
    private final Life life;
    private final boolean ofLoot;
    private final String victim;
    private final Set<String> faults = new LinkedHashSet<>();
    private int rolled;

    /** Throws a {@link ProblemException} if the project or the trial's settings have errors. */
    public Roller(Project project, Trial trial) {
        this.trial = trial;
        ofLoot = trial.file().kind().equals(FileKind.LOOT);
        victim = !trial.victim().isEmpty()
                ? trial.victim()
                : droppers(project, trial.file().name()).stream().findFirst().orElse(NOBODY);
        Project cast = ofLoot && victim.equals(NOBODY)
                ? project.with(ProjectFile.of(NOBODY + FileKind.CREATURE.suffix(), FileKind.CREATURE, Json.Obj.EMPTY))
                : project;
        life = new World(cast, ProjectFile.of("--set", WorldSchema.KIND, trial.world()), trial.seed(), 1).life();
        life.onEvent(event -> {
            if (event.isTrouble()) {
                faults.add(event.details().text("message"));
            }
        });
    }

    /** The creatures whose deaths roll a loot table. */
    public static List<String> droppers(Project project, String table) {
        return project.creatures().values().stream()
                .filter(creature -> project.find(FileKind.DEATH, creature.death()).stream()
                        .flatMap(death -> death.json().objects(DeathSchema.SPAWN_LOOT.name()).stream())
                        .anyMatch(entry -> entry.text("table").equals(table)))
                .map(Creature::name)
                .toList();
    }

    /** Rolls the next creature. There is none if the rule can choose nothing. */
    public Optional<Outcome> next() {
        /* A fresh world each time, but for the next id, on which the dice depend. */
        life.restore(LifeState.empty(life.snapshot().nextId()));
        Optional<SpawnRule> rule = ofLoot
                ? life.bestiary().rules().values().stream()
                        .filter(each -> life.bestiary().creature(victim).onSpawn(each.name()) != null)
                        .findFirst()
                : Optional.of(life.bestiary().rule(trial.file().name()));
        Optional<String> creature =
                ofLoot ? Optional.of(victim) : rule.orElseThrow().choose(Dice.roll(trial.seed(), rolled++, 0, 0, 0));
        return creature.map(name -> life.births.spawn(
                        name, MIDDLE, rule.map(SpawnRule::name).orElse(""), being -> {}))
                .map(this::describe);
    }

    /** What went wrong in the trees, each once. */
    public Collection<String> faults() {
        return faults;
    }

    private Outcome describe(Being spawned) {
        /* One that its own trees have converted is described as what it became. */
        Being being = spawned.phase() == Phase.GONE
                ? life.beings().stream().findFirst().orElse(spawned)
                : spawned;
        Map<String, Object> variables = new TreeMap<>();
        being.species().variables().keySet().forEach(name -> variables.put(name, being.get(name)));
        Map<String, Double> attributes = new TreeMap<>();
        being.species()
                .anatomy()
                .attributes()
                .forEach(name -> attributes.put(name, being.stats().attribute(name)));
        Map<GearSlot, String> equipment = new EnumMap<>(GearSlot.class);
        List<String> marks = new ArrayList<>();
        being.equipment().forEach((slot, gear) -> {
            equipment.put(slot, gear.item());
            gear.marks().forEach(mark -> marks.add(slot + ": " + mark));
        });
        Being mount = life.find(being.mount());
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

    private List<Loot> loot(Being being) {
        List<String> tables = ofLoot
                ? List.of(trial.file().name())
                : being.species().death().spawnsAfter(false).stream()
                        .filter(entry -> entry.kind() == DeathSpawn.Kind.LOOT)
                        .map(DeathSpawn::what)
                        .toList();
        Being killer = tables.isEmpty() || trial.killer().isEmpty()
                ? null
                : life.births.spawn(trial.killer(), new Point(MIDDLE.x() + 1, MIDDLE.y()), "", born -> {});
        Loot.Kill kill = Aftermath.killBy(killer);
        Loot.Kill looting =
                new Loot.Kill(kill.killer(), kill.kinds(), kill.byPlayer(), Math.max(kill.looting(), trial.looting()));
        return IntStream.range(0, tables.size())
                .mapToObj(i -> life.aftermath.roll(tables.get(i), being, looting, i))
                .toList();
    }
}
