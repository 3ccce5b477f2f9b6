package dev.deadwood.world.sim;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.terrain.TileMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A running world. The same files and seed give the same run with any number of threads. Use it from one thread. */
public final class World {
    public static final int TICKS_PER_SECOND = 20;

    private final WorldSpace space;
    private final Life life;

    /** Sets up the world of {@code file}, or throws a {@link ProblemException} if it or what it uses has errors. */
    public World(Project project, ProjectFile file, int seed, int threads) {
        this(project, plan(project, file), seed, threads, null);
    }

    /** As above, with a listener that also hears of those who are there at the start. */
    public World(Project project, WorldPlan plan, int seed, int threads, @Nullable Consumer<LifeEvent> listener) {
        space = new WorldSpace(plan, seed, threads);
        life = space.life;
        life.onEvent(listener);
        load(project, plan);
        Cast.enter(plan, life, seed);
    }

    /** Reads a world file, or throws a {@link ProblemException} if it has errors. */
    public static WorldPlan plan(Project project, ProjectFile file) {
        Problems problems = new Problems();
        WorldPlan plan = WorldPlan.read(file, project, problems);
        problems.throwIfErrors();
        return plan;
    }

    public void tick() {
        life.tick((double) life.ticks() / TICKS_PER_SECOND);
        space.nearby.forget();
    }

    /**
     * Carries the run over to an edited project, between ticks. Nodes that survive the edit run on. The map, and what is there at
     * the start, must be as they were.
     *
     * @throws ProblemException if the edit has errors, in which case nothing has changed
     */
    public void reload(Project project, ProjectFile file) {
        WorldPlan plan = plan(project, file);
        List<Placement> old = space.plan.placements();
        if (plan.placements().size() != old.size()) {
            throw new IllegalArgumentException("A world with other creatures needs a restart");
        }
        Map<Integer, Snapshot> before = life.beings().stream()
                .filter(being -> being.id() < old.size())
                .collect(Collectors.toMap(Being::id, being -> being.agent().snapshot()));
        load(project, plan);
        /* What a halted branch's onExit intended belongs to no tick, and no snapshot would hold it. */
        life.beings().forEach(being -> Actor.of(being).forgetIntents());
        followPlacements(old, before);
    }

    public WorldState snapshot() {
        return new WorldState(
                life.snapshot(),
                life.beings().stream().map(being -> Actor.of(being).motion()).toList(),
                space.brokenDoors(),
                space.plan.placements());
    }

    /** Goes back, or on, to a state of this world, which may be from before an edit. */
    public void restore(WorldState state) {
        space.setBrokenDoors(state.brokenDoors);
        space.nearby.forget();
        life.restore(state.life);
        Map<Integer, Snapshot> before = new HashMap<>();
        for (int i = 0; i < state.motions.size(); i++) {
            Being being = life.find(state.life.beings().get(i).id());
            if (being != null) {
                Actor.of(being).restore(state.motions.get(i));
                if (being.id() < state.placements.size()
                        && !state.life.memories().get(i).isOf(being.agent().program())) {
                    before.put(being.id(), state.life.memories().get(i));
                }
            }
        }
        followPlacements(state.placements, before);
    }

    public void onEvent(@Nullable Consumer<LifeEvent> listener) {
        life.onEvent(listener);
    }

    /** Its creatures, and all that can be done to them. */
    public Life life() {
        return life;
    }

    /** The map as it is now, with its broken doors. */
    public TileMap map() {
        return space.map;
    }

    public WorldPlan plan() {
        return space.plan;
    }

    /** How many ticks have been run. */
    public int ticks() {
        return life.ticks();
    }

    /** The creatures as they are now, in id order. */
    public List<Body> bodies() {
        return life.beings().stream()
                .map(being -> Body.of(being, life, space.map))
                .toList();
    }

    /** The brain of a creature, if it is in the world. */
    public Optional<Agent<?>> agent(int id) {
        return Optional.ofNullable(life.find(id)).map(Being::agent);
    }

    private void load(Project project, WorldPlan plan) {
        WorldPlan old = space.plan;
        space.plan = plan;
        try {
            project.overriding(plan.constants()).loadInto(life, new StandIns());
        } catch (ProblemException refused) {
            space.plan = old;
            throw refused;
        }
        life.births.capAt(plan.populationCap());
        life.spawners.use(plan.spawners());
        space.nearby.forget();
    }

    private void followPlacements(List<Placement> old, Map<Integer, Snapshot> before) {
        for (Being being : life.beings()) {
            Snapshot memory = before.get(being.id());
            if (memory != null) {
                Cast.follow(
                        being,
                        memory,
                        old.get(being.id()),
                        space.plan.placements().get(being.id()),
                        life);
            }
        }
    }
}
