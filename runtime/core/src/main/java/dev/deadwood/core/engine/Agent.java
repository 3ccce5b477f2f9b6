package dev.deadwood.core.engine;

import dev.deadwood.core.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One creature's run of a {@link Program}: its blackboard, and where it is in the tree. Only Deadwood implements this.
 *
 * @param <G> the game's class for what it controls
 */
public interface Agent<G> {
    /** The id by which expressions and events know it. */
    long id();

    /** The game's object that it controls. */
    G owner();

    /** The program that it runs. */
    Program<G> program();

    /**
     * Reads a blackboard key. The value is a {@link Boolean}, a {@link Double}, a {@link String} (for text and enums), a
     * {@link dev.deadwood.core.value.Point}, an {@link dev.deadwood.core.value.Entity}, an object of one of the game's types or a {@link List} of these.
     * A key of the game's type that has no value holds {@code Entity.NONE}.
     *
     * @throws IllegalArgumentException if the tree has no such key
     */
    Object get(String key);

    /** Reads a key as a class. It is null if a key of one of the game's types has no value. */
    <T> @Nullable T get(String key, Class<T> type);

    /**
     * Writes a blackboard key, and returns this agent. A Java enum converts by name, and null is none.
     *
     * @throws IllegalArgumentException if the tree has no such key, or the value is of another type
     */
    Agent<G> set(String key, @Nullable Object value);

    /** Writes a number key with no allocation. */
    Agent<G> set(String key, double value);

    /** Writes an entity key by its id, or a number key, with no allocation. */
    Agent<G> set(String key, long value);

    /**
     * Gives the agent an event for its next tick. One that its tree does not listen for is dropped.
     *
     * @throws IllegalArgumentException if the project has no such event
     */
    void send(String event);

    /**
     * Gives the agent an event that carries a value. Several of one name arrive in turn, unless the event is declared otherwise.
     *
     * @throws IllegalArgumentException if the project has no such event, or the value is not of its type
     */
    void send(String event, Object value);

    /** It thinks once in so many ticks. */
    int interval();

    /** Whether it has been paused. */
    boolean isPaused();

    /** The nodes that are running, parents first. */
    List<NodeInfo> runningNodes();

    /** Tells {@code watcher} what this agent's nodes do, in place of any earlier watcher. Null stops that. */
    void watch(@Nullable Watcher watcher);

    /** All of the agent's run state, as it is now. */
    Snapshot snapshot();

    /** Goes back to a snapshot, of this program or of another version of it. No task is started or halted. */
    void restore(Snapshot snapshot);

    /**
     * Goes back to what {@link Snapshot#toJson} wrote. What the program no longer has is left out.
     *
     * @throws IllegalArgumentException if it is no snapshot; nothing has then changed
     */
    void restore(Json.Obj saved);
}
