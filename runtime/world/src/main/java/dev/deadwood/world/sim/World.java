package dev.deadwood.world.sim;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.terrain.TileMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A running world. The same files and seed give the same run with any number of threads. Use it from one thread. */
public final class World implements AutoCloseable {
    public static final int TICKS_PER_SECOND = 20;

    private final Roster roster = new Roster();
    private final TileMap map;
    private final SpatialHash nearby;
    private final WorldSpace space;
    private final Movement movement;
    private final Thinkers thinkers;
    private Cast cast;
    private Consumer<WorldEvent> listener = event -> {};
    private int ticks;

    /** Sets up the world of {@code file}, or throws a {@link ProblemException} if it or what it uses has errors. */
    public World(Project project, ProjectFile file, int seed, int threads) {
        WorldPlan plan = plan(project, file);
        map = plan.map();
        nearby = new SpatialHash(map);
        space = new WorldSpace(roster, map, nearby);
        movement = new Movement(map, nearby);
        cast = Cast.compile(project, plan.placements(), space);
        thinkers = new Thinkers(threads, seed, roster);
        for (int id = 0; id < plan.placements().size(); id++) {
            roster.add(cast.newActor(id));
        }
        nearby.rebuild(roster.all());
    }

    public void tick() {
        thinkers.setTick(ticks);
        thinkers.think(roster.all());
        apply();
        ticks++;
    }

    /**
     * Carries the run over to an edited project, between ticks. Nodes that survive the edit run on. The map and the list
     * of creatures must be as they were.
     *
     * @throws ProblemException if the edit has errors, in which case nothing has changed
     */
    public void reload(Project project, ProjectFile file) {
        List<Placement> placements = plan(project, file).placements();
        if (placements.size() != cast.placements().size()) {
            throw new IllegalArgumentException("A world with other creatures needs a restart");
        }
        cast = Cast.compile(project, placements, space);
        roster.all().forEach(actor -> cast.adopt(actor, thinkers.runner()));
        // What a halted branch's onExit ordered belongs to no tick, and no snapshot would hold it.
        roster.all().forEach(actor -> actor.intents.clear());
        thinkers.flush(listener);
        nearby.rebuild(roster.all());
    }

    public WorldState snapshot() {
        Map<Integer, Snapshot> brains = new HashMap<>();
        for (Actor actor : roster.all()) {
            if (actor.agent != null) {
                brains.put(actor.id, actor.agent.snapshot());
            }
        }
        return new WorldState(ticks, bodies(), Collections.unmodifiableMap(brains), cast.placements());
    }

    /** Goes back, or on, to a state of this world, which may be from before an edit. */
    public void restore(WorldState state) {
        ticks = state.ticks();
        thinkers.setTick(Math.max(0, ticks - 1));
        roster.clear();
        for (Body body : state.bodies()) {
            Actor actor = cast.newActor(body.id());
            actor.restore(body);
            Snapshot brain = state.brains().get(body.id());
            if (brain != null) {
                Cast.restore(actor, brain, state.placements().get(body.id()));
            }
            roster.add(actor);
        }
        nearby.rebuild(roster.all());
    }

    public void onEvent(Consumer<WorldEvent> newListener) {
        listener = newListener;
    }

    public TileMap map() {
        return map;
    }

    /** How many ticks have been run. */
    public int ticks() {
        return ticks;
    }

    /** The creatures as they are now, in id order. */
    public List<Body> bodies() {
        return roster.all().stream().map(Actor::body).toList();
    }

    /** The brain of a creature, if it is in the world and has one. */
    public Optional<Agent<?>> agent(int id) {
        return Optional.ofNullable(roster.find(id)).map(actor -> actor.agent);
    }

    @Override
    public void close() {
        thinkers.close();
    }

    private static WorldPlan plan(Project project, ProjectFile file) {
        Problems problems = new Problems();
        WorldPlan plan = WorldPlan.read(file, project, problems);
        problems.throwIfErrors();
        return plan;
    }

    private void apply() {
        thinkers.flush(listener);
        roster.all().forEach(this::healAndStrike);
        for (Actor actor : roster.all()) {
            if (actor.health <= 0) {
                die(actor);
            }
        }
        thinkers.flush(listener);
        roster.removeDead();
        movement.apply(roster.all());
        nearby.rebuild(roster.all());
    }

    /** Blows land even if the striker fell earlier in this tick: they were struck at the same moment. */
    private void healAndStrike(Actor actor) {
        if (actor.health > 0) {
            actor.health = Math.min(actor.maxHealth(), actor.health + actor.intents.healing);
        }
        for (Intents.Blow blow : actor.intents.blows) {
            Actor victim = roster.get(blow.target());
            double damage = Math.min(victim.health, blow.damage());
            actor.struckAt = ticks;
            if (victim.health > 0) {
                victim.health -= damage;
                victim.hurtAt = ticks;
                cast.tellHurt(victim, actor);
                report(
                        WorldEvent.Kind.HIT,
                        actor,
                        Json.Obj.EMPTY
                                .with("target", victim.id)
                                .with("damage", damage)
                                .with("health", victim.health));
            }
        }
    }

    private void die(Actor actor) {
        if (actor.agent != null) {
            thinkers.runner().halt(actor.agent);
        }
        report(WorldEvent.Kind.DEATH, actor, Json.Obj.EMPTY);
    }

    private void report(WorldEvent.Kind kind, Actor actor, Json.Obj details) {
        listener.accept(new WorldEvent(ticks, kind, actor.id, actor.creature().name(), details));
    }
}
