package dev.deadwood.world.plugin;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;

/**
 * A game's own code for the editor's preview, and for the commands that run a world. List the class in a jar's {@code
 * META-INF/services}, and name the jar as {@code plugin} in {@code deadwood.json}. Each world loads the jar's classes afresh, and uses
 * them from one thread at a time.
 *
 * @param <G> the game's class for what an agent controls, which may be {@link Being}
 */
public interface PreviewPlugin<G> {
    /**
     * The game's leaves, properties, functions and types. Whatever is not bound keeps its stand-in.
     *
     * @param life the preview's creatures; it has none yet. The preview itself ticks it, restores it and listens to its events
     */
    Bindings<G> bindings(Life life);

    /** The object that the bindings are given for a creature. It is asked for each time that it is needed. */
    G objectOf(Being being);

    /** Runs the game's own systems. It is called before each tick, while the world may be changed. */
    default void beforeTick() {}

    /** The state that it keeps outside slots and state objects, for rewinding and for saves. Equal states must give equal texts. */
    default String save() {
        return "";
    }

    /** Replaces that state with one that {@link #save} gave. Every {@link Being} is then a new object, so keep ids. */
    default void restore(String state) {}
}
