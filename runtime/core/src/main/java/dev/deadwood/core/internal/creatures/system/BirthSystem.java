package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.run.InstantTree;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings creatures into the world. */
public final class BirthSystem {
    private final LifeSimulation life;
    private int cap = SafetyLimit.POPULATION.limit();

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
        return spawn(creature, at, rule, -1, 0, prepare);
    }

    /**
     * Puts another kind of creature in the place of one, which is removed with no death. It keeps its place, its heading, its
     * label, and those of the named variables that both kinds have. As another kind it no longer counts against a spawner's cap.
     */
    public @Nullable SimulatedBeing convert(
            SimulatedBeing old, String creature, List<String> variables, boolean keepItems) {
        if (old.phase != Phase.ALIVE && old.phase != Phase.DYING) {
            return null;
        }
        SimulatedBeing next = create(
                life.content().creature(creature),
                new Point(old.x, old.y),
                "",
                creature.equals(old.creature().name()) ? old.origin.spawner() : -1,
                old.origin.generation(),
                being -> {
                    being.turn(old.facingX, old.facingY);
                    being.label = old.label;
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

    /** Gives a creature a name of its own. */
    public void label(SimulatedBeing being, String label) {
        being.label = label;
    }

    @Nullable
    SimulatedBeing spawn(
            String creature, Point at, String rule, int spawner, int generation, Consumer<SimulatedBeing> prepare) {
        CompiledCreature compiledCreature = life.content().creature(creature);
        if (life.beings().size() >= cap) {
            life.reporter.reportLimit(SafetyLimit.POPULATION, cap, creature);
            return null;
        }
        return create(compiledCreature, at, rule, spawner, generation, prepare);
    }

    private SimulatedBeing create(
            CompiledCreature compiledCreature,
            Point at,
            String rule,
            int spawner,
            int generation,
            Consumer<SimulatedBeing> prepare) {
        life.requireWritable();
        SimulatedBeing being = new SimulatedBeing(
                life.beingList.nextId++,
                compiledCreature,
                new SpawnOrigin(life.tickNumber(), life.now(), spawner, generation));
        being.place(at.x(), at.y());
        life.admit(being);
        being.health = Double.POSITIVE_INFINITY;
        life.condition.start(being, Set.of());
        being.setBody(life.space().enter(being));
        prepare.accept(being);
        life.condition.update(being);
        being.health = being.stats.maxHealth();
        life.reporter.add(LifeEvent.Kind.SPAWN, being, new LifeEvent.Spawn(at.x(), at.y()));
        InstantTree onSpawn = compiledCreature.onSpawn(rule);
        if (onSpawn != null || compiledCreature.reaction(Trigger.SPAWNED) != null) {
            life.reactions.post(being, () -> finish(being, onSpawn));
        }
        return being;
    }

    private void finish(SimulatedBeing being, @Nullable InstantTree onSpawn) {
        if (onSpawn != null && being.isAlive()) {
            life.reactions.run(being, onSpawn, 0);
        }
        life.reactions.run(being, Trigger.SPAWNED, null, 0, "");
        if (being.isAlive() && being.hurtAt == Being.NEVER) {
            being.health = being.stats.maxHealth();
        }
    }
}
