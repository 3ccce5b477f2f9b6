package dev.deadwood.core.engine;

import dev.deadwood.core.json.Json;

/** An agent's run state at one moment, for rewinding and saved games. Immutable. Only Deadwood implements this. */
public interface Snapshot {
    /** The value that a blackboard key had. */
    Object get(String key);

    /**
     * The state by subtree path, node id and key name, for a saved game. Equal states give equal JSON. A value of one of the game's types needs a codec. Timers are held as
     * times on the game's clock, so the game must save its clock too.
     */
    Json.Obj toJson();
}
