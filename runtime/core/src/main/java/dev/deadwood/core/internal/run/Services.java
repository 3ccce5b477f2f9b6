package dev.deadwood.core.internal.run;

/** What built-in code may ask of the game when it is compiled. */
public interface Services {
    /** The game's implementation of an interface. If it gave none, whatever asked is reported as unbound. */
    <T> T service(Class<T> type);
}
