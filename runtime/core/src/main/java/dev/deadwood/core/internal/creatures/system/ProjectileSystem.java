package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.creatures.config.ProjectileSchema;
import dev.deadwood.core.internal.creatures.config.ProjectileType;
import dev.deadwood.core.internal.creatures.world.Directions;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Projectile;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Projectiles: shooting them, and what their hits do. They fly from the tick after their shot. */
public final class ProjectileSystem implements LifeSystem {
    private static final int RANDOM_ID = RandomHash.number("spread");

    private final LifeSimulation life;

    private List<Projectile> flying = new ArrayList<>();
    private long nextId;

    /** Those from this id on were shot in the tick under way. */
    private long firstNew;

    record State(long nextId, List<Projectile> all) {}

    ProjectileSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Oldest first. */
    public List<Projectile> all() {
        return List.copyOf(flying);
    }

    /** Fires one shot at a place. {@code target} is the id of the creature that is there, or none. */
    public void shoot(SimulatedBeing shooter, ProjectileType type, Point at, long target, double damage) {
        life.requireWritable();
        Point from = shooter.position();
        if (!from.isSomewhere()) {
            return;
        }
        shooter.struckAt = life.tickNumber();
        Point aim = Directions.between(from, ahead(from, at, life.entities.velocity(target), type), shooter.facing());
        for (int i = 0; i < type.count() && hasRoom(shooter); i++) {
            double offset = angleOf(i, type, shooter);
            Projectile shot = new Projectile(
                    nextId++,
                    type.name(),
                    from,
                    offset == 0 ? aim : Directions.turned(aim, offset),
                    life.now() + Time.micros(type.lifeSpan()),
                    damage,
                    shooter.id,
                    shooter.creature().name(),
                    target,
                    List.of());
            flying.add(shot);
            report(LifeEvent.Kind.SHOOT, shot, target, from);
        }
    }

    @Override
    public String name() {
        return "projectiles";
    }

    @Override
    public void startTick() {
        firstNew = nextId;
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.EFFECTS, this::flyAll);
    }

    private void flyAll() {
        if (flying.isEmpty()) {
            return;
        }
        Flight flight = new Flight(life);
        List<Projectile> before = flying;
        flying = new ArrayList<>(before.size());
        // All are moved before any hit takes effect, so threads can share them.
        Flight.@Nullable Step[] steps = new Flight.Step[before.size()];
        life.ranges().share(before.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                ProjectileType type =
                        life.content().projectiles().get(before.get(i).kind());
                if (type != null) {
                    Projectile projectile = before.get(i);
                    steps[i] = projectile.id() >= firstNew
                            ? new Flight.Step(projectile, List.of(), false, false)
                            : flight.of(projectile, type);
                }
            }
        });
        life.together(() -> {
            for (Flight.Step step : steps) {
                if (step != null) {
                    apply(step, flight);
                }
            }
        });
    }

    @Override
    public @Nullable Object snapshot() {
        return nextId == 0 ? null : new State(nextId, all());
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        State state = snapshot == null ? new State(0, List.of()) : (State) snapshot;
        flying = new ArrayList<>(state.all());
        nextId = state.nextId();
    }

    @Override
    public @Nullable Json save() {
        return nextId == 0
                ? null
                : ExactJson.object(
                        "nextId",
                        nextId,
                        "all",
                        flying.stream().map(SavedAttacks::write).collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        State state = section.isPresent()
                ? new State(
                        section.at("nextId").whole(0, EntityIds.FIRST_LARGE),
                        section.at("all").list(SavedAttacks::readProjectile))
                : null;
        return () -> restore(state);
    }

    private void apply(Flight.Step step, Flight flight) {
        Projectile projectile = step.projectile();
        ProjectileType type = life.content().projectile(projectile.kind());
        for (Flight.Hit hit : step.hits()) {
            hit(projectile, type, hit.being(), hit.at(), projectile.direction());
        }
        if (!step.hasEnded()) {
            flying.add(projectile);
            return;
        }
        if (step.hasHitWall()) {
            react(projectile, type, Entity.NONE_ID, projectile.at());
        }
        for (SimulatedBeing victim : flight.caughtInBlast(projectile, type)) {
            hit(
                    projectile,
                    type,
                    victim,
                    victim.position(),
                    Directions.alongGround(projectile.at(), victim.position(), projectile.direction()));
        }
        boolean isInBody = projectile.pierced().size() > type.pierce();
        report(
                LifeEvent.Kind.IMPACT,
                projectile,
                isInBody ? projectile.pierced().get(projectile.pierced().size() - 1) : Entity.NONE_ID,
                projectile.at());
    }

    private void hit(Projectile projectile, ProjectileType type, SimulatedBeing victim, Point at, Point direction) {
        life.combat.hit(
                victim,
                projectile.shooter(),
                projectile.damage(),
                type.name(),
                Directions.moved(new Point(0, 0), direction, type.knockBack()),
                type.effect());
        react(projectile, type, victim.id, at);
    }

    private void react(Projectile projectile, ProjectileType type, long other, Point at) {
        life.together(() -> life.reactions.runShared(
                projectile.shooter(),
                type.program(),
                ProjectileSchema.ON_HIT,
                Map.of("other", new Entity(other), "at", at)));
    }

    /** The degrees by which one of a shot's projectiles differs from the aim. A full circle has no two at its seam. */
    private double angleOf(int index, ProjectileType type, SimulatedBeing shooter) {
        if (type.count() == 1) {
            return (life.roll(shooter.id, RANDOM_ID, (int) nextId) - 0.5) * type.spread();
        }
        if (type.spread() == 360) {
            double angle = 360.0 * index / type.count();
            return angle > 180 ? angle - 360 : angle;
        }
        return type.spread() * index / (type.count() - 1) - type.spread() / 2;
    }

    /** Where to aim, so as to meet a target that keeps its velocity. For one that is too fast to meet, the present distance sets the time. */
    private static Point ahead(Point from, Point at, Point velocity, ProjectileType type) {
        double dx = at.x() - from.x();
        double dy = at.y() - from.y();
        double dz = at.z() - from.z();
        double a = velocity.x() * velocity.x()
                + velocity.y() * velocity.y()
                + velocity.z() * velocity.z()
                - type.speed() * type.speed();
        double b = dx * velocity.x() + dy * velocity.y() + dz * velocity.z();
        double c = dx * dx + dy * dy + dz * dz;
        double seconds = a < 0 ? (-b - Math.sqrt(b * b - a * c)) / a : Math.sqrt(c) / type.speed();
        return Directions.moved(at, velocity, seconds * type.lead());
    }

    private boolean hasRoom(SimulatedBeing shooter) {
        boolean hasRoom = flying.size() < SafetyLimit.PROJECTILES.limit();
        if (!hasRoom) {
            life.reporter.reportLimit(
                    SafetyLimit.PROJECTILES,
                    SafetyLimit.PROJECTILES.limit(),
                    shooter.creature().name());
        }
        return hasRoom;
    }

    private void report(LifeEvent.Kind kind, Projectile projectile, long target, Point at) {
        if (life.reporter.isListening()) {
            life.reporter.add(new LifeEvent(
                    life.tickNumber(),
                    kind,
                    projectile.shooter(),
                    projectile.shooterKind(),
                    new LifeEvent.Shot(projectile.id(), projectile.kind(), target, at.x(), at.y(), at.z())));
        }
    }
}
