package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.run.Idleness;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.value.Entity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The brains that need no ticks for a while, since those would change nothing or only repeat a walk, as more columns of the {@link BeingTable}. A rest
 * may end at any time, which costs only a tick of the brain.
 */
final class BrainRests {
    private static final double AWAKE = Double.NEGATIVE_INFINITY;
    private static final double NO_WALK = -1;

    /** After this many probes in a row have found a brain busy in some nodes, each is probed in those only once in so many ticks. */
    private static final int MOST_FAILURES = 8;

    private static final int RETRY_TICKS = 256;

    /** Even looking its nodes up is then left out for so many turns. */
    private static final int TURNS_SKIPPED = 3;

    /** How many probes in a row have failed, by a hash of the kind and its running nodes. Threads race here, harmlessly. */
    private final byte[] failures = new byte[1024];

    private final LifeSimulation life;

    /** The time in microseconds at which a rest ends. */
    private double[] ends = {};

    /** The row of the creature whose stats or traits it depends on, or else its own, and the revision of that row that it has read. */
    private int[] watched = {};

    private int[] watchedRevisions = {};

    /** Another number once a creature's stats or traits have changed. */
    private int[] revisions = {};

    /** How near to its goal its walk ends, or {@link #NO_WALK}. */
    private double[] stoppingDistances = {};

    /** The row of the creature that it walks after, if any. */
    private int[] followed = {};

    /** Whether any rests because nobody has some id. */
    private boolean anyCountsOnAbsence;

    BrainRests(LifeSimulation life) {
        this.life = life;
    }

    /** Ends all rests, since the rows have moved. */
    void reset(int capacity) {
        if (ends.length != capacity) {
            ends = new double[capacity];
            watched = new int[capacity];
            watchedRevisions = new int[capacity];
            revisions = new int[capacity];
            stoppingDistances = new double[capacity];
            followed = new int[capacity];
        }

        Arrays.fill(ends, AWAKE);
    }

    /** Ends the rests that an id's coming back could end. */
    void noteAdoption() {
        if (anyCountsOnAbsence) {
            anyCountsOnAbsence = false;
            life.beings.forEach(SimulatedBeing::wake);
        }
    }

    void end(int row) {
        ends[row] = AWAKE;
    }

    /** Ends the rests of those that depend on a creature. */
    void noteChange(int row) {
        revisions[row]++;
    }

    double endOf(int row) {
        return ends[row];
    }

    /** Does what a tick of a resting brain would, or else returns false. */
    boolean carryOn(int row, double now, @Nullable IndexedSpace space) {
        if (now >= ends[row] || revisions[watched[row]] != watchedRevisions[row]) {
            return false;
        }

        double within = stoppingDistances[row];
        if (space == null || within == NO_WALK) {
            return true;
        }
        int target = followed[row];
        if (target == BeingTable.NO_ROW) {
            return space.walkOn(row, within);
        }
        return life.table.traits[target] != 0 && space.walkOnAfter(row, target, within);
    }

    /** Whether only time or a change to the creature itself can end its rest. */
    boolean isOnlyWaiting(int row) {
        return watched[row] == row && stoppingDistances[row] == NO_WALK;
    }

    /** Is told of the walk of a brain that is about to rest. */
    void noteWalk(int row, int target, double within) {
        followed[row] = target;
        stoppingDistances[row] = within;
    }

    /** After a creature's turn: has its brain rest, if it can. */
    void tryToRest(SimulatedBeing being, Interpreter interpreter) {
        int row = being.row;
        if (being.turnsUntilProbe > 0) {
            being.turnsUntilProbe--;
            return;
        }
        if (!canRest(being)) {
            return;
        }
        watched[row] = row;
        watchedRevisions[row] = revisions[row];
        stoppingDistances[row] = NO_WALK;
        if (!being.isAlive()) {
            ends[row] = life.deaths.nextChange(being);
        } else if (!being.thinks()) {
            ends[row] = life.deaths.endOfLife(being);
        } else {
            Idleness idleness = probe(being, interpreter);
            if (idleness != null && watch(row, idleness.watched)) {
                ends[row] = Math.min(life.deaths.endOfLife(being), idleness.until);
            }
        }
    }

    /** An id that the simulation has already passed is never taken again, unless the game adopts it. */
    private boolean watch(int row, long id) {
        if (id == Entity.NONE_ID) {
            return true;
        }
        int other = life.table.rowOf(id);
        if (other == BeingTable.NO_ROW) {
            boolean staysAway = life.game == null && id < life.births.nextId();
            if (staysAway && !anyCountsOnAbsence) {
                anyCountsOnAbsence = true;
            }
            return staysAway;
        }
        watched[row] = other;
        watchedRevisions[row] = revisions[other];
        return true;
    }

    /** Null if the brain is busy, or others of its kind that ran the same nodes have all been. */
    private @Nullable Idleness probe(SimulatedBeing being, Interpreter interpreter) {
        int hash = Arrays.hashCode(being.agent.flags) + being.creature().name().hashCode();
        int slot = RandomHash.mix(hash, 0) & (failures.length - 1);
        boolean isHopeless = failures[slot] >= MOST_FAILURES;
        if (isHopeless) {
            being.turnsUntilProbe = TURNS_SKIPPED;
            if ((life.ticks() + being.row) % RETRY_TICKS > TURNS_SKIPPED) {
                return null;
            }
        }
        Idleness idleness = interpreter.idleness(being.agent);
        if (idleness == null && !isHopeless) {
            failures[slot]++;
        } else if (idleness != null && failures[slot] != 0) {
            failures[slot] = 0;
        }
        return idleness;
    }

    /** A game may change the health that it keeps at any time. */
    private boolean canRest(SimulatedBeing being) {
        return being.gameHealth == null
                && being.mount == Entity.NONE_ID
                && being.rider == Entity.NONE_ID
                && being.effects.isEmpty()
                && !(being.isAlive() && life.deaths.isSpent(being));
    }
}
