package dev.deadwood.core.internal.run;

/** Gives a game's code an object of the game's own class in place of an agent's owner. The preview serves one for its plugin. */
@FunctionalInterface
public interface GameObjects {
    Object of(Object owner);
}
