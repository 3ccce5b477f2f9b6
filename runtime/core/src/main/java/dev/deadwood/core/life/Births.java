package dev.deadwood.core.life;

import dev.deadwood.core.creature.Trigger;
import dev.deadwood.core.engine.Reflex;
import dev.deadwood.core.species.Species;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings creatures into the world. */
public final class Births {
    private final Life life;
    private int cap = Cap.POPULATION.limit();

    Births(Life life) {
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
     * @param prepare is given the newcomer before any of its trees has run
     */
    public @Nullable Being spawn(String creature, Point at, String rule, Consumer<Being> prepare) {
        return spawn(creature, at, rule, -1, 0, prepare);
    }

    /**
     * Puts another kind of creature in the place of one, which is removed with no death. It keeps its place, its heading, its
     * label, and those of the named variables that both kinds have. As another kind it no longer counts against a spawner's cap.
     */
    public @Nullable Being convert(Being old, String creature, List<String> variables, boolean keepItems) {
        if (old.phase != Phase.ALIVE && old.phase != Phase.DYING) {
            return null;
        }
        Being next = create(
                life.bestiary().creature(creature),
                new Point(old.x, old.y),
                "",
                creature.equals(old.creature().name()) ? old.origin.spawner() : -1,
                old.origin.generation(),
                being -> {
                    being.turn(old.facingX, old.facingY);
                    being.label = old.label;
                    being.equipment = keepItems ? old.equipment : being.equipment;
                    variables.stream()
                            .filter(name -> old.species.variables().containsKey(name)
                                    && being.species.variables().containsKey(name))
                            .forEach(name -> life.condition.set(being, name, old.get(name)));
                    life.journal.add(LifeEvent.Kind.CONVERT, old, "target", being.id, "what", creature);
                });
        life.deaths.remove(old);
        return next;
    }

    /** Gives a creature a name of its own. */
    public void label(Being being, String label) {
        being.label = label;
    }

    @Nullable
    Being spawn(String creature, Point at, String rule, int spawner, int generation, Consumer<Being> prepare) {
        Species species = life.bestiary().creature(creature);
        if (life.beings().size() >= cap) {
            life.journal.meet(Cap.POPULATION, cap, creature);
            return null;
        }
        return create(species, at, rule, spawner, generation, prepare);
    }

    private Being create(Species species, Point at, String rule, int spawner, int generation, Consumer<Being> prepare) {
        life.requireNotThinking();
        Being being = new Being(
                life.roster.nextId++, species, new Origin(life.tickNumber(), life.now(), spawner, generation));
        being.place(at.x(), at.y());
        life.admit(being);
        being.health = Double.POSITIVE_INFINITY;
        life.condition.start(being, Set.of());
        being.embody(life.space().enter(being));
        prepare.accept(being);
        life.condition.update(being);
        being.health = being.stats.maxHealth();
        life.journal.add(LifeEvent.Kind.SPAWN, being, "x", at.x(), "y", at.y());
        Reflex onSpawn = species.onSpawn(rule);
        if (onSpawn != null || species.reaction(Trigger.SPAWNED) != null) {
            life.reactions.post(being, () -> finish(being, onSpawn));
        }
        return being;
    }

    private void finish(Being being, @Nullable Reflex onSpawn) {
        if (onSpawn != null && being.isAlive()) {
            life.reactions.run(being, onSpawn, 0);
        }
        life.reactions.run(being, Trigger.SPAWNED, null, 0, "");
        if (being.isAlive() && being.hurtAt == Being.NEVER) {
            being.health = being.stats.maxHealth();
        }
    }
}
