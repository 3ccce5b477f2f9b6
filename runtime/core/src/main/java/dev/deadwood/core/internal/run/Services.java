package dev.deadwood.core.internal.run;

import static dev.deadwood.core.problem.Message.say;

import java.util.Optional;

/** What built-in code may ask of the game when it is compiled. */
public interface Services {
    <T> Optional<T> optionalService(Class<T> type);

    /** The game's implementation of an interface. If it gave none, whatever asked is reported as unbound. */
    default <T> T service(Class<T> type) {
        return optionalService(type)
                .orElseThrow(() -> new UnboundException(
                        say("Run the tree as a creature's, in a Life, or bind your own code to this name.")));
    }

    GameValues values();
}
