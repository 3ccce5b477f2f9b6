package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.life.Space;

/** A space that works on the columns of the {@link BeingTable}. The rows are in id order whenever it moves the creatures. */
public interface IndexedSpace extends Space {
    /** How many living creatures within range have the tag, which may be empty. It is asked only while trees tick. */
    int countLiving(double x, double y, double range, String tag);

    /** As {@link #nearest(double, double, double, String, Filter, Object)}, with ids, so that no creature's object is read. */
    <C> long nearestId(double x, double y, double range, String tag, Surroundings.Filter<C> filter, C context);

    /** As {@link #canSee(Being, Being)}, for rows. */
    boolean canSee(int row, int other);

    /** Whether this is the {@link #moveToward} that a creature has been given in this tick. */
    boolean hasOrder(int row, double x, double y, double speed, Route route);

    /** Gives a creature its last {@link #moveToward} again, if it is more than {@code within} metres from the goal and has a path, and says whether it has. */
    boolean walkOn(int row, double within);

    /** As above, with the goal where another creature stands. */
    boolean walkOnAfter(int row, int target, double within);

    /** A creature has been put somewhere by other means than this space. */
    void placed(int row);

    /** Has its own columns follow the table's. */
    void rowsChanged(RowChange change);
}
