package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;

/** The limits that keep a run from hanging or filling the memory. Reaching one is an event, and the run goes on. */
public enum SafetyLimit {
    /** How many creatures there may be, unless the game sets another number. */
    POPULATION(5_000),
    /** How many deaths in a row may each spawn the next creature. */
    GENERATIONS(10),
    /** How many reactions and hits in a row may each set off the next. */
    CHAIN(64),
    /** How many may be set off by others in one tick, beyond one for each creature. */
    REACTIONS(20_000),
    /** How many items, actors, effects and sounds may exist or be waiting to. */
    PROPS(100_000),

    /** How many projectiles may be in flight. */
    PROJECTILES(100_000);

    private final int limit;

    SafetyLimit(int limit) {
        this.limit = limit;
    }

    public int limit() {
        return limit;
    }

    /** What was refused, when the limit was {@code reached}, and what to do about it. */
    public Message explain(int reached, String creature) {
        return switch (this) {
            case POPULATION ->
                say(
                        "There are already {0} creatures, so no more `{1}` were spawned. Spawn fewer, or raise the world's populationCap.",
                        reached, creature);
            case GENERATIONS ->
                say(
                        "`{1}` was not spawned: {0} deaths in a row have each spawned the next creature. End the chain with a creature that spawns none.",
                        reached, creature);
            case CHAIN ->
                say(
                        "{0} reactions in a row set each other off, ending with `{1}`; the rest were dropped. Guard the reaction, for example by its cause.",
                        reached, creature);
            case REACTIONS ->
                say(
                        "Reactions set off more than {0} others in one tick, ending with `{1}`; the rest were dropped. Guard the reaction, for example by its cause.",
                        reached, creature);
            case PROJECTILES ->
                say(
                        "There are already {0} projectiles, so those of `{1}` were not fired. Give them shorter life spans.",
                        reached, creature);
            case PROPS ->
                say(
                        "There are already {0} items, actors, effects and sounds, so those of `{1}` were dropped. Give them shorter life spans.",
                        reached, creature);
        };
    }
}
