package dev.deadwood.core.engine;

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
    int id();

    /** The game's time. */
    double seconds();

    /** A bool argument. */
    boolean bool(String name);

    /** A number argument. */
    double number(String name);

    /** An entity argument's id, or {@link dev.deadwood.core.value.Entity#NONE_ID}. */
    int entity(String name);

    /** A point argument's x. With {@link #y}, it reads a point with no allocation. */
    double x(String name);

    /** A point argument's y. */
    double y(String name);

    /** A text or enum argument. */
    String text(String name);

    /** An argument of any type, boxed as {@link Agent#get} describes. */
    Object value(String name);

    /** Writes to the key that an output argument names, if the designer gave one. */
    void set(String output, Object value);

    /** Writes a number, or an entity's id, with no allocation. */
    void set(String output, double value);

    /** Reads one of a task's own slots. They are 0 when it starts, and snapshots hold them. */
    double slot(int index);

    /** Writes one of a task's own slots. */
    void setSlot(int index, double value);

    /** A repeatable random number from 0 up to 1. Within a tick, give each one its own {@code draw} number. */
    double random(int draw);
}
