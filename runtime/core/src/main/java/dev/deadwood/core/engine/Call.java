package dev.deadwood.core.engine;

import dev.deadwood.core.value.Point;
import org.jspecify.annotations.Nullable;

/**
 * What a game's leaf or function is given: whom it acts for, its arguments and its memory. The same object serves every
 * call, so do not keep it. An argument is evaluated each time that it is read. Only Deadwood implements this.
 *
 * @param <G> the game's class for what an agent controls
 */
public interface Call<G> {
    /** The game's object for this agent. */
    G self();

    /** The agent's id. */
    long id();

    /** The game's time. */
    double seconds();

    /** The seconds since the agent last thought. In a first tick, that is one tick at the project's rate. */
    double dt();

    /** A bool argument. */
    boolean bool(String name);

    /** A number argument. */
    double number(String name);

    /** An entity argument's id, or {@link dev.deadwood.core.value.Entity#NONE_ID}. */
    long entity(String name);

    /** A point argument's x. With {@link #y} and {@link #z}, it reads a point with no allocation. */
    double x(String name);

    /** A point argument's y. */
    double y(String name);

    /** A point argument's height. */
    double z(String name);

    /** A point argument. */
    Point point(String name);

    /** A text or enum argument. */
    String text(String name);

    /** An argument of any type, boxed as {@link Agent#get} describes. */
    Object value(String name);

    /** An argument as a class. It is null if one of the game's types has no value. */
    <T> @Nullable T value(String name, Class<T> type);

    /** Writes to the key that an output argument names, if the designer gave one. Null is none. */
    void set(String output, @Nullable Object value);

    /** Writes a number with no allocation. */
    void set(String output, double value);

    /** Writes an entity's id, or a number, with no allocation. */
    void set(String output, long value);

    /** The object that this leaf has kept for this agent, or null. A task's is null when it starts, and is dropped when it ends. */
    <T> @Nullable T state(Class<T> type);

    /** Keeps an object for this leaf and this agent. Snapshots and saves hold it only if {@code Bindings.type} has a codec for its class. */
    void setState(@Nullable Object state);

    /** Reads one of a task's own slots. They are 0 when it starts, and snapshots hold them. */
    double slot(int index);

    /** Writes one of a task's own slots. */
    void setSlot(int index, double value);

    /** A repeatable random number from 0 up to 1. Within a tick, give each one its own {@code draw} number. */
    double random(int draw);
}
