package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.InstantTree;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings creatures into the world. Its section of a save says who is there, and where. */
public final class BirthSystem implements LifeSystem {
    static final String NAME = "births";

    private final LifeSimulation life;
    private int cap = SafetyLimit.POPULATION.limit();

    /** The id to try next, if the game does not give ids. */
    private long nextId;

    BirthSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Sets how many creatures there may be, bodies included. */
    public void capAt(int population) {
        cap = population;
    }

    /**
     * Spawns a creature, or returns null if the population is at its cap.
     *
     * @param rule the spawn rule whose onSpawn tree it runs; empty for none
     * @param prepare is given the new creature before any of its trees has run
     */
    public @Nullable SimulatedBeing spawn(String creature, Point at, String rule, Consumer<SimulatedBeing> prepare) {
        return spawn(creature, at, rule, origin(-1, "", 0), prepare);
    }

    /** Makes a creature of an entity that the game has, whatever the cap. Health that the game keeps stays as it is. */
    public SimulatedBeing adopt(
            long id, String creature, String rule, boolean hasBrain, Consumer<SimulatedBeing> prepare) {
        life.requireWritable();
        SimulatedBeing being = newBeing(id, life.content().creature(creature), origin(-1, "", 0), new Point(0, 0));
        if (life.game != null && !being.position().isSomewhere()) {
            throw new IllegalArgumentException("The game's Positions has no entity " + id);
        }
        being.hasBrain = hasBrain;
        life.table.rests.noteAdoption();
        start(being, rule, true, prepare);
        return being;
    }

    /**
     * Puts another kind of creature in the place of one, which is removed with no death. It keeps its place, its heading, its
     * label, when it thinks, and those of the named variables that both kinds have. As another kind it no longer counts against a spawner's cap.
     */
    public @Nullable SimulatedBeing convert(
            SimulatedBeing old, String creature, List<String> variables, boolean keepItems) {
        if ((old.phase != Phase.ALIVE && old.phase != Phase.DYING) || !checkCanCreate(creature)) {
            return null;
        }
        SimulatedBeing next = create(
                life.content().creature(creature),
                old.position(),
                "",
                creature.equals(old.creature().name())
                        ? origin(old.origin.spawner(), old.origin.rule(), old.origin.generation())
                        : origin(-1, "", old.origin.generation()),
                being -> {
                    being.turn(old.facingX(), old.facingY());
                    being.label = old.label;
                    being.birthplace = old.birthplace;
                    if (!old.squad.equals(old.creature().squad())) {
                        life.squads.join(being, old.squad);
                    }
                    being.hasBrain = old.hasBrain;
                    life.brains.thinkEvery(being, old.agent.interval());
                    life.brains.setPaused(being, old.agent.isPaused());
                    being.equipment = keepItems ? old.equipment : being.equipment;
                    variables.stream()
                            .filter(name -> old.compiledCreature.variables().containsKey(name)
                                    && being.compiledCreature.variables().containsKey(name))
                            .forEach(name -> life.condition.set(being, name, old.get(name)));
                    life.reporter.add(LifeEvent.Kind.CONVERT, old, new LifeEvent.Conversion(being.id, creature));
                });
        life.deaths.remove(old);
        return next;
    }

    public long nextId() {
        return nextId;
    }

    /** Gives a creature a name of its own. */
    public void label(SimulatedBeing being, String label) {
        being.label = label;
    }

    @Nullable
    SimulatedBeing spawn(String creature, Point at, String rule, SpawnOrigin origin, Consumer<SimulatedBeing> prepare) {
        CompiledCreature kind = life.content().creature(creature);
        if (life.beings.count() >= cap) {
            life.reporter.reportLimit(SafetyLimit.POPULATION, cap, creature);
            return null;
        }
        return checkCanCreate(creature) ? create(kind, at, rule, origin, prepare) : null;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.CLEAN_UP, this::noteVelocities);
    }

    private void noteVelocities() {
        if (life.space != null && life.tickLength() > 0) {
            int[] rows = life.awakeRows();
            double seconds = life.tickLength() / Time.MICROS_A_SECOND;
            life.ranges().share(life.awake.size(), (from, to) -> {
                for (int i = from; i < to; i++) {
                    life.table.noteVelocity(rows[i], seconds);
                }
            });
        }
    }

    @Override
    public Object snapshot() {
        return nextId;
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        nextId = snapshot == null ? 0 : (Long) snapshot;
    }

    @Override
    public Json save() {
        return ExactJson.object(
                "nextId",
                nextId,
                "cap",
                cap,
                "all",
                life.beings.stream().map(BirthSystem::save).collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        for (Saved saved : section.at("all").items()) {
            CompiledCreature kind =
                    life.content().creatures().get(saved.at("creature").text());
            beings.add(saved.at("id"), kind == null ? null : read(saved, kind));
        }
        long savedNextId = section.at("nextId").whole(0, EntityIds.FIRST_LARGE);
        int savedCap = section.at("cap").integer();
        return () -> {
            nextId = savedNextId;
            cap = savedCap;
        };
    }

    private SimulatedBeing create(
            CompiledCreature kind, Point at, String rule, SpawnOrigin origin, Consumer<SimulatedBeing> prepare) {
        life.requireWritable();
        SimulatedBeing being = newBeing(newId(kind, at), kind, origin, at);
        start(being, rule, false, prepare);
        return being;
    }

    /** The origin of one that is born now. */
    SpawnOrigin origin(int spawner, String rule, int generation) {
        return new SpawnOrigin(life.tickNumber(), life.now(), spawner, rule, generation);
    }

    /** Whether anything can be spawned. If not, the game's own call throws, and what a tree or a death asks for is a fault. */
    boolean checkCanCreate(String what) {
        if (life.game == null || life.game.bodies != null) {
            return true;
        }
        String message = "`" + what + "` cannot spawn, since the GameWorld has no `bodies` to make entities";
        if (!life.isTicking() && !life.reactions.isBusy()) {
            throw new IllegalStateException(message);
        }
        life.reporter.fault(null, message);
        return false;
    }

    private long newId(CompiledCreature kind, Point at) {
        if (life.game == null) {
            while (life.find(nextId) != null) {
                nextId++;
            }
            return nextId++;
        }
        return requireNonNull(life.game.bodies).create(kind.creature(), at);
    }

    private SimulatedBeing newBeing(long id, CompiledCreature kind, SpawnOrigin origin, Point at) {
        SimulatedBeing present = life.find(id);
        if (present != null && present.phase != Phase.GONE) {
            throw new IllegalArgumentException("There is already a creature with id " + id);
        }
        return new SimulatedBeing(life, id, kind, origin, at);
    }

    private void start(SimulatedBeing being, String rule, boolean isAdopted, Consumer<SimulatedBeing> prepare) {
        life.admit(being);
        boolean fillsHealth = !isAdopted || being.gameHealth == null;
        being.health = Double.POSITIVE_INFINITY;
        being.birthplace = being.position();
        life.condition.start(being, Set.of());
        being.enterSpace();
        life.systems.forEach(system -> system.born(being));
        prepare.accept(being);
        if (isAdopted) {
            // In a space, it has only now been placed.
            being.birthplace = being.position();
        }
        life.condition.update(being);
        if (fillsHealth) {
            being.setHealth(being.stats.maxHealth());
        }
        Point at = being.position();
        life.reporter.add(LifeEvent.Kind.SPAWN, being, new LifeEvent.Spawn(at.x(), at.y(), at.z()));
        InstantTree onSpawn = being.compiledCreature.onSpawn(rule);
        if (onSpawn != null || being.compiledCreature.reaction(Trigger.SPAWNED) != null) {
            life.reactions.post(being, () -> finish(being, onSpawn, fillsHealth));
        }
    }

    private void finish(SimulatedBeing being, @Nullable InstantTree onSpawn, boolean fillsHealth) {
        if (onSpawn != null && being.isAlive()) {
            life.reactions.run(being, onSpawn, 0);
        }
        life.reactions.run(being, Trigger.SPAWNED, null, 0, "");
        if (fillsHealth && being.isAlive() && being.hurtAt == Being.NEVER) {
            being.setHealth(being.stats.maxHealth());
        }
    }

    private static Json save(SimulatedBeing being) {
        return ExactJson.object(
                "id",
                new Entity(being.id),
                "creature",
                being.creature().name(),
                "label",
                being.label,
                "at",
                being.position(),
                "facing",
                being.facing(),
                "birthplace",
                being.birthplace,
                "velocity",
                being.life.table.isStill(being.row) ? null : being.pose().velocity(),
                "rule",
                being.origin.rule().isEmpty() ? null : being.origin.rule(),
                "bornTick",
                being.origin.tick(),
                "bornAt",
                being.origin.time(),
                "spawner",
                being.origin.spawner(),
                "generation",
                being.origin.generation());
    }

    private static BeingState read(Saved saved, CompiledCreature kind) {
        BeingState being = new BeingState(
                saved.at("id").id(),
                kind,
                new SpawnOrigin(
                        saved.at("bornTick").integer(-1),
                        saved.at("bornAt").whole(),
                        saved.at("spawner").integer(-1),
                        saved.at("rule").optional(Saved::text).orElse(""),
                        saved.at("generation").integer(0)),
                Pose.of(
                        saved.at("at").point(),
                        saved.at("facing").point(),
                        saved.at("velocity").optional(Saved::point).orElse(Pose.STILL)));
        being.label = saved.at("label").text();

        being.birthplace = saved.at("birthplace")
                .optional(Saved::point)
                .orElse(saved.at("at").point());
        return being;
    }
}
