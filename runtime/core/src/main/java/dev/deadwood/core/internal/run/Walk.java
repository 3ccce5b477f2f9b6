package dev.deadwood.core.internal.run;

/** A move that an agent has asked the game for, and that goes on until it is stopped. */
public interface Walk {
    void stop();
}
