package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.game.GameCode;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.terrain.TileMap;
import dev.deadwood.world.terrain.TilePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A running world. The same files and seed give the same run with any number of threads. Use it from one thread. */
public final class World {

    final WorldSpace space;
    final RecentHits recentHits;
    private final LifeSimulation life;
    private final GameCode game;

    /** Sets up the world of {@code file}, or throws a {@link ProblemException} if it or what it uses has errors. */
    public World(SourceProject project, SourceFile file, int seed, int threads) {
        this(project, plan(project, file), seed, threads, null);
    }

    /** As above, with a listener that also hears of those who are there at the start. */
    public World(SourceProject project, WorldPlan plan, int seed, int threads, @Nullable Consumer<LifeEvent> listener) {
        // A game's code need not be safe for several threads.
        space = new WorldSpace(plan, seed, plan.plugin().isPresent() ? 1 : threads);
        life = space.life;
        recentHits = new RecentHits(life);
        game = new GameCode(project, space.publicLife);
        onEvent(listener);
        load(plan, loader(project, plan));
        game.run(() -> InitialSpawns.enter(plan, life, seed));
    }

    /** Reads a world file, or throws a {@link ProblemException} if it has errors. */
    public static WorldPlan plan(SourceProject project, SourceFile file) {
        Problems problems = new Problems();
        WorldPlan plan = WorldPlan.read(file, project, problems);
        project.throwIfErrors(problems);
        return plan;
    }

    /** Throws a {@link ProblemException} if the plugin fails outside a node. The world is then of no further use. */
    public void tick() {
        game.beforeTick();
        game.run(() -> life.tick(
                Clock.nextSeconds(life.ticks(), life.seconds(), tickRate().perSecond())));
        recentHits.endTick();
    }

    /**
     * Carries the run over to an edited project, between ticks. Nodes that survive the edit run on. The map, the tick rate, the plugin and what
     * is there at the start must be as they were.
     *
     * @throws ProblemException if the edit has errors, in which case nothing has changed
     */
    public void reload(SourceProject project, WorldPlan plan) {
        reload(plan, loader(project, plan));
    }

    /** As above, with files that this world has compiled before. */
    public void reload(CompiledContent version, WorldPlan plan) {
        reload(plan, () -> game.run(() -> life.load(version)));
    }

    private void reload(WorldPlan plan, Runnable loading) {
        List<Placement> old = space.plan.placements();
        if (!space.plan.canBecome(plan)) {
            throw new IllegalArgumentException(
                    "A world with another map, another tick rate, another plugin or other creatures needs a restart");
        }
        Map<Long, MemorySnapshot> before = life.beings().stream()
                .filter(being -> being.id() < old.size())
                .collect(Collectors.toMap(SimulatedBeing::id, being -> game.compute(being.agent()::snapshot)));
        load(plan, loading);
        /* What a halted branch's onExit intended belongs to no tick, and no snapshot would hold it. */
        life.beings().forEach(being -> space.motions.forgetIntents(being.row()));
        followPlacements(old, before);
    }

    public WorldState snapshot() {
        return new WorldState(
                game.compute(life::snapshot),
                new MotionBlock(space.motions, life.table.rowsInOrder()),
                space.brokenDoors(),
                space.plan,
                life.content(),
                game);
    }

    /** Starts again from the plan, with another seed. */
    public void restart(int seed) {
        space.setBrokenDoors(List.of());
        recentHits.clear();
        life.restart(seed);
        game.restore(null);
        game.run(() -> InitialSpawns.enter(space.plan, life, seed));
    }

    /** Goes back, or on, to a state of this very world, with the files as they were then. */
    public void rewind(WorldState state) {
        recentHits.clear();
        adopt(state.plan);
        restore(state, state.content);
        life.spawners.use(state.plan.spawners());
    }

    /** Goes back, or on, to a state of this world, which may be from before an edit. The edit stays. */
    public void restore(WorldState state) {
        recentHits.clear();
        restore(state, life.content());
    }

    private void restore(WorldState state, CompiledContent version) {
        space.setBrokenDoors(state.brokenDoors);
        game.run(() -> life.restore(state.life, version));
        game.restore(state.plugin);
        Map<Long, MemorySnapshot> before = new HashMap<>();
        int count = state.life.count();
        life.ranges().share(count, (from, to) -> {
            for (int i = from; i < to; i++) {
                int row = life.table.rowOf(state.life.id(i));
                if (row != BeingTable.NO_ROW) {
                    state.motions.restore(i, space.motions, row);
                }
            }
        });
        for (int i = 0; i < count && state.life.id(i) < state.plan.placements().size(); i++) {
            SimulatedBeing being = life.find(state.life.id(i));
            if (being != null && !state.life.memory(i).isOf(being.agent().program())) {
                before.put(being.id(), state.life.memory(i));
            }
        }
        followPlacements(state.plan.placements(), before);
    }

    /** Takes over a creature's legs: it walks in this direction, or stands if that has no length. Nowhere gives them back. */
    public void steer(SimulatedBeing being, Point direction) {
        steer(being, direction, false);
    }

    /** As {@link #steer}, at a slow pace. */
    public void sneak(SimulatedBeing being, Point direction) {
        steer(being, direction, direction.isSomewhere());
    }

    private void steer(SimulatedBeing being, Point direction, boolean sneaks) {
        if (!WorldSpace.isGone(being)) {
            being.wake();
            space.motions.steer(being.row(), direction);
            space.motions.isSneaking[being.row()] = sneaks;
        }
    }

    public boolean isSteered(SimulatedBeing being) {
        return !WorldSpace.isGone(being) && space.motions.steerings[being.row()] != null;
    }

    /** Puts a creature, with its mount or rider, in another place. */
    public void carry(SimulatedBeing being, Point to) {
        Stream.of(being, life.find(being.mount()), life.find(being.rider()))
                .filter(each -> each != null && !WorldSpace.isGone(each))
                .forEach(each -> {
                    each.place(to.x(), to.y());
                    space.motions.dropPath(each.row());
                });
    }

    /** The corners of the path along which a creature walked in the last tick, up to its goal. */
    public List<Point> pathOf(SimulatedBeing being) {

        List<Point> corners = new ArrayList<>(List.of(new Point(being.x(), being.y())));
        if (!WorldSpace.isGone(being) && space.motions.hadGoal[being.row()]) {
            TilePath path = space.motions.paths[being.row()];
            if (path != null) {
                List<Point> ahead = path.points();
                corners.addAll(ahead.subList(0, ahead.size() - 2));
            }
            corners.add(new Point(space.motions.goalXs[being.row()], space.motions.goalYs[being.row()]));
        }
        return corners;
    }

    /** Only while there is a listener do frames show the flashes of strikes and projectiles. */
    public void onEvent(@Nullable Consumer<LifeEvent> listener) {
        Consumer<LifeEvent> drawn = recentHits::hear;
        life.onEvent(listener == null ? null : drawn.andThen(listener));
    }

    /** Its creatures, and all that can be done to them. */
    public LifeSimulation life() {
        return life;
    }

    /** What it runs for the game's own nodes, properties and functions. */
    public GameCode game() {
        return game;
    }

    /** The map as it is now, with its broken doors. */
    public TileMap map() {
        return space.map;
    }

    public WorldPlan plan() {
        return space.plan;
    }

    public TickRate tickRate() {
        return space.plan.tickRate();
    }

    /** How many ticks have been run. */
    public int ticks() {
        return life.ticks();
    }

    /** The creatures as they are now, in id order. */
    public List<Body> bodies() {
        return BodyReader.readAll(space);
    }

    /** The brain of a creature, if it is in the world. */
    public Optional<AgentState<?>> agent(int id) {
        return Optional.ofNullable(life.find(id)).map(SimulatedBeing::agent);
    }

    private Runnable loader(SourceProject project, WorldPlan plan) {
        return () -> game.load(project.overriding(plan.constants()));
    }

    private void load(WorldPlan plan, Runnable loading) {
        WorldPlan old = space.plan;
        space.plan = plan;
        try {
            loading.run();
        } catch (ProblemException refused) {
            space.plan = old;
            throw refused;
        }
        adopt(plan);
        life.spawners.use(plan.spawners());
        space.forgetGrids();
    }

    private void adopt(WorldPlan plan) {
        space.plan = plan;
        life.births.capAt(plan.populationCap());
    }

    private void followPlacements(List<Placement> old, Map<Long, MemorySnapshot> before) {
        if (before.isEmpty()) {
            return;
        }
        for (SimulatedBeing being : life.beings()) {
            MemorySnapshot memory = before.get(being.id());
            if (memory != null) {
                InitialSpawns.follow(
                        being,
                        memory,
                        old.get(Body.idOf(being.id())),
                        space.plan.placements().get(Body.idOf(being.id())),
                        life);
            }
        }
    }
}
