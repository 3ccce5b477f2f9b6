package dev.deadwood.tools.run.link;

import dev.deadwood.core.json.Json;

/** A game that has linked to the editor. */
public interface GameConnection {
    /** Sends a command, unless the game has gone. It never waits. */
    void send(Json.Obj command);

    /** Ends the link. The game tries again by itself. */
    void drop();
}
