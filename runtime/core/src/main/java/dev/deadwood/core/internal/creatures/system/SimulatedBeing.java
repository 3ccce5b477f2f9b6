package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.ComputedStats;
import dev.deadwood.core.internal.creatures.config.DeathProgress;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.AgentOwner;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.InstantTree;
import dev.deadwood.core.internal.run.MemorySnapshot;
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

    /** Its row in the {@link BeingTable}. */
    int row = BeingTable.NO_ROW;
    /** The time in microseconds of the first tick of its death. */
    long deathStart;

    /** Its state in the latest snapshot that was made or restored; null if there was none. */
    @Nullable
    BeingState lastState;

    /** How many more turns pass before it is asked whether its brain can rest. */
    int turnsUntilProbe;

    /** The time of the earliest alarm that is set for it. */
    double alarmTime = Double.POSITIVE_INFINITY;
    /** Null unless the game keeps its position. */
    private final @Nullable Positions positions;

    private @Nullable Object body;

    SimulatedBeing(LifeSimulation life, long id, CompiledCreature compiledCreature, SpawnOrigin origin, Point at) {
        this(life, new BeingState(id, compiledCreature, origin, Pose.at(at)), compiledCreature);
    }

    SimulatedBeing(LifeSimulation life, BeingState saved, CompiledCreature compiledCreature) {
        super(saved);
        this.life = life;
        this.compiledCreature = compiledCreature;
        positions = life.game == null ? null : life.game.positions;
        agent = compiledCreature.program().newAgent(id, this);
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

    /** Its row in the {@link BeingTable}, or {@link BeingTable#NO_ROW} once it has gone. */
    public int row() {
        return row;
    }

    @Override
    public double x() {
        return isInTable() ? life.table.xs[row] : position().x();
    }

    @Override
    public double y() {
        return isInTable() ? life.table.ys[row] : position().y();
    }

    @Override
    public double z() {
        return isInTable() ? life.table.z(row) : position().z();
    }

    @Override
    public Point position() {
        if (isInTable()) {
            return new Point(x(), y(), z());
        }
        return positions == null ? pose.position() : positions.position(id);
    }

    @Override
    public Point positionAt(double alpha) {
        return isInTable() ? life.table.positionAt(row, alpha) : position();
    }

    @Override
    public double facingX() {
        return isInTable() ? life.table.facingXs[row] : facing().x();
    }

    @Override
    public double facingY() {
        return isInTable() ? life.table.facingYs[row] : facing().y();
    }

    public Point facing() {
        if (isInTable()) {
            return new Point(facingX(), facingY());
        }
        return positions == null ? pose.facing() : positions.facing(id);
    }

    @Override
    public double distanceTo(double toX, double toY) {
        return Point.length(toX - x(), toY - y());
    }

    public double distanceTo(double toX, double toY, double toZ) {
        if (isInTable()) {
            return Point.length(toX - x(), toY - y(), toZ - z());
        }
        return position().distanceTo(new Point(toX, toY, toZ));
    }

    @Override
    public void place(double newX, double newY) {
        if (positions != null) {
            place(new Point(newX, newY, z()));
        } else if (isInTable()) {
            life.table.place(row, newX, newY);
            if (life.space instanceof IndexedSpace indexed) {
                indexed.placed(row);
            }
            if (!life.isTicking()) {
                life.table.notePosition(row);
            }
        }
    }

    @Override
    public void place(Point at) {
        if (positions != null) {
            positions.place(id, at);
        } else if (isInTable()) {
            life.table.setZ(row, at.z());
            if (at.z() != 0 && body != null) {
                life.noteHeight();
            }

            place(at.x(), at.y());
        }
    }

    @Override
    public void turn(double dx, double dy) {
        if (isInTable()) {
            life.table.turn(row, dx, dy);
            return;
        }
        double length = Point.length(dx, dy);
        if (positions != null && length != 0 && Double.isFinite(length)) {
            Point at = position();
            positions.face(id, new Point(at.x() + dx / length, at.y() + dy / length, at.z()));
        }
    }

    @Override
    public double health() {
        return gameHealth == null ? health : gameHealth.health(id);
    }

    @Override
    public @Nullable DeathProgress dying() {
        if (dying != null) {
            life.deaths.catchUp(this);
        }
        return dying;
    }

    /** What its status effects multiply its speed by. */
    public double speedFactor() {
        return life.effects.speedFactor(this);
    }

    /** In metres a second. */
    public Point velocity() {
        return positions == null ? pose().velocity() : positions.velocity(id);
    }

    /** Has ticks visit it, from the one under way on. Threads may wake different creatures at once. */
    @Override
    public void wake() {
        if (row != BeingTable.NO_ROW) {
            life.table.wake(row);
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

        return copy;
    }

    @Override
    long touch() {
        return super.touch() + row + (body == null ? 0 : 1);
    }

    /** A game that keeps positions keeps velocities too. */
    @Override
    Pose pose() {
        if (positions != null) {
            return Pose.of(position(), facing(), Pose.STILL);
        }
        return isInTable() ? life.table.pose(row) : pose;
    }

    @Override
    void take(ComputedStats newStats) {
        if (dying != null) {
            // The length of a death may depend on them.
            life.deaths.catchUp(this);
            life.deaths.attendTo(this);
        }
        super.take(newStats);
        updateTraits();
        if (row != BeingTable.NO_ROW) {
            life.table.wake(row);
            life.table.rests.noteChange(row);
        }
    }

    boolean thinks() {
        return hasBrain && creature().brain() != null;
    }

    void setPhase(Phase newPhase) {
        phase = newPhase;
        updateTraits();
    }

    void setDying(DeathProgress progress) {
        dying = progress;
        updateTraits();
    }

    void setMountAndRider(long mountId, long riderId) {
        mount = mountId;
        rider = riderId;
        updateTraits();
    }

    void setHealth(double newHealth) {
        wake();
        if (gameHealth == null) {
            health = newHealth;
        } else if (gameHealth.health(id) != newHealth) {
            gameHealth.setHealth(id, newHealth);
        }
    }

    /** Goes back to an earlier or later state of its own. Threads may take different creatures back at once. */
    void restoreInPlace(BeingState saved, Pose savedPose, MemorySnapshot brain) {
        // Storing references costs a collector barrier each.
        if (!saved.differsOnlyInPose(this)) {
            copyFrom(saved);
            lastState = saved;
            updateTraits();
        }
        life.table.setPose(row, savedPose);
        alarmTime = Double.POSITIVE_INFINITY;
        orders = null;
        agent.restore(brain);
        agent.publish();
    }

    void enterSpace() {
        if (life.space != null) {
            body = life.space.enter(this);
            if (z() != 0) {
                life.noteHeight();
            }
            life.table.notePosition(row);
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

    private boolean isInTable() {
        return positions == null && row != BeingTable.NO_ROW;
    }

    void updateTraits() {
        if (row != BeingTable.NO_ROW) {
            life.table.update(this);
        }
    }
}
