package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.AgentOwner;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.InstantTree;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.space.Health;
import dev.deadwood.core.space.Positions;
import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One creature in a {@link LifeSimulation}. The game moves it; all else changes through that simulation, and never while trees tick.
 * If the game keeps its position or its health, it reads them there, and the fields that it inherits are unused.
 */
public final class SimulatedBeing extends BeingState implements Being, AgentOwner {
    static final Comparator<SimulatedBeing> BY_ID = Comparator.comparingLong(SimulatedBeing::id);

    final LifeSimulation life;
    final AgentState<Object> agent;

    /** What it has ordered while its brain ticked. Null while there is nothing. */
    @Nullable
    List<Runnable> orders;

    /** Null unless the game keeps its health. */
    @Nullable
    Health gameHealth;

    /** Whether ticks pass it over; see {@link AwakeBeings}. */
    boolean isAsleep;
    /** Whether anything has happened to it since its brain's last turn. */
    boolean isDisturbed = true;
    /** How many turns in a row it has been undisturbed, and yet not asleep. */
    int restlessTurns;
    /** While it sleeps, when it must wake. */
    double wakeTime;
    /** The time of the earliest alarm that is set for it. */
    double alarmTime = Double.POSITIVE_INFINITY;
    /** Null unless the game keeps its position. */
    private final @Nullable Positions positions;

    private @Nullable Object body;
    /** The same, if it is one. */
    @Nullable
    TrackedBody trackedBody;

    /* Where it was before the latest tick. */
    private double previousX;
    private double previousY;
    private double previousZ;

    SimulatedBeing(LifeSimulation life, long id, CompiledCreature compiledCreature, SpawnOrigin origin) {
        this(life, new BeingState(id, compiledCreature, origin), compiledCreature);
    }

    SimulatedBeing(LifeSimulation life, BeingState saved, CompiledCreature compiledCreature) {
        super(saved);
        this.life = life;
        this.compiledCreature = compiledCreature;
        positions = life.game == null ? null : life.game.positions;
        agent = compiledCreature.program().newAgent(id, this);
        startAt(new Point(x, y, z));
    }

    @Override
    public Object body() {
        if (body == null) {
            throw new IllegalStateException("Only a Space gives a creature a body. Find your entity by its id");
        }
        return body;
    }

    @Override
    public AgentState<?> agent() {
        return agent;
    }

    @Override
    public double x() {
        return positions == null ? x : position().x();
    }

    @Override
    public double y() {
        return positions == null ? y : position().y();
    }

    @Override
    public double z() {
        return positions == null ? z : position().z();
    }

    @Override
    public Point position() {
        return positions == null ? new Point(x, y, z) : positions.position(id);
    }

    /** Yields its position as {@link Evaluator.Pos} does. */
    public double position(RunState run) {
        return positions == null ? run.point(x, y, z) : run.point(position());
    }

    @Override
    public Point positionAt(double alpha) {
        if (positions != null) {
            return position();
        }
        return new Point(
                previousX + (x - previousX) * alpha,
                previousY + (y - previousY) * alpha,
                previousZ + (z - previousZ) * alpha);
    }

    @Override
    public double facingX() {
        return positions == null ? facingX : facing().x();
    }

    @Override
    public double facingY() {
        return positions == null ? facingY : facing().y();
    }

    public Point facing() {
        return positions == null ? new Point(facingX, facingY) : positions.facing(id);
    }

    @Override
    public double distanceTo(double toX, double toY) {
        return Point.length(toX - x(), toY - y());
    }

    public double distanceTo(double toX, double toY, double toZ) {
        if (positions == null) {
            return Point.length(toX - x, toY - y, toZ - z);
        }
        return position().distanceTo(new Point(toX, toY, toZ));
    }

    @Override
    public void place(double newX, double newY) {
        if (positions != null) {
            place(new Point(newX, newY, z()));
            return;
        }
        x = newX;
        y = newY;
        wake();
        if (trackedBody != null) {
            trackedBody.placed(newX, newY);
        }
        if (!life.isTicking()) {
            notePosition();
        }
    }

    @Override
    public void place(Point at) {
        if (positions != null) {
            positions.place(id, at);
            return;
        }
        setHeight(at.z());
        place(at.x(), at.y());
    }

    @Override
    public void turn(double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length == 0 || !Double.isFinite(length)) {
            return;
        }
        if (positions == null) {
            facingX = dx / length;
            facingY = dy / length;
        } else {
            Point at = position();
            positions.face(id, new Point(at.x() + dx / length, at.y() + dy / length, at.z()));
        }
    }

    @Override
    public double health() {
        return gameHealth == null ? health : gameHealth.health(id);
    }

    /** What its status effects multiply its speed by. */
    public double speedFactor() {
        return life.effects.speedFactor(this);
    }

    /** In metres a second. */
    public Point velocity() {
        return positions == null ? new Point(velocityX, velocityY, velocityZ) : positions.velocity(id);
    }

    /** Has ticks visit it, from the one under way on. Threads may wake different creatures at once. */
    @Override
    public void wake() {
        isDisturbed = true;
        if (isAsleep) {
            isAsleep = false;
            life.awake.add(this);
        }
    }

    /** Runs its reaction to the event, if it has one. */
    @Override
    public void eventPosted(String event, @Nullable Object value) {
        InstantTree reaction = compiledCreature.onEvent(event);
        if (reaction != null) {
            life.order(
                    this,
                    () -> life.reactions.post(this, () -> {
                        if (isAlive()) {
                            Optional.ofNullable(value).ifPresent(carried -> reaction.offer(agent, "value", carried));
                            life.reactions.run(this, reaction, 0);
                        }
                    }));
        }
    }

    @Override
    public boolean isBurning() {
        return life.fire.isBurning(this);
    }

    @Override
    public Object get(String variable) {
        return agent.get(ProgramData.variablePath(variable));
    }

    /** Sets a flag of the game's animator. */
    public void setAnimation(String flag, boolean on) {
        if (life.space != null) {
            life.space.setAnimation(this, flag, on);
        } else if (life.game != null && life.game.bodies != null) {
            life.game.bodies.setAnimation(id, flag, on);
        }
    }

    /** A copy of its state, without its trees' memory. */
    public BeingState state() {
        BeingState copy = new BeingState(this);
        copy.health = health();
        if (positions != null) {
            copy.setPose(position(), facing());
        }
        return copy;
    }

    /** Reads a field from each of its cache lines, so that they are at hand. The result means nothing. */
    public long touch() {
        return id
                + Double.doubleToRawLongBits(velocityX + width() + previousZ)
                + (dying == null ? 0 : 1)
                + (body == null ? 0 : 1);
    }

    void setHealth(double newHealth) {
        wake();
        if (gameHealth == null) {
            health = newHealth;
        } else if (gameHealth.health(id) != newHealth) {
            gameHealth.setHealth(id, newHealth);
        }
    }

    /** Puts a new creature in its first place. */
    void startAt(Point at) {
        x = at.x();
        y = at.y();
        setHeight(at.z());
        notePosition();
    }

    /** Notes where it is, for {@link #positionAt}. */
    void notePosition() {
        previousX = x;
        previousY = y;
        previousZ = z;
    }

    /** Computes its velocity, once it has moved in a tick of this length. */
    void noteVelocity(double seconds) {
        velocityX = (x - previousX) / seconds;
        velocityY = (y - previousY) / seconds;
        velocityZ = (z - previousZ) / seconds;
    }

    void enterSpace() {
        if (life.space != null) {
            body = life.space.enter(this);
            trackedBody = body instanceof TrackedBody tracked ? tracked : null;
            notePosition();
            life.anyHeight |= z != 0;
        }
    }

    /** Tells the game that it is gone. */
    void leaveWorld() {
        if (life.space != null) {
            life.space.leave(this);
        } else if (life.game != null && life.game.bodies != null) {
            life.game.bodies.destroy(id);
        }
    }

    private void setHeight(double height) {
        z = height;
        if (height != 0 && body != null) {
            life.anyHeight = true;
        }
    }
}
