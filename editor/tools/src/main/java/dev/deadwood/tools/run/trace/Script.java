package dev.deadwood.tools.run.trace;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.json.Json;

/** A letter for each tick number, the last of which repeats. */
record Script(String letters) {
    /** Reads a script, reporting letters that are not among {@code allowed}. */
    static Script read(Cursor at, String allowed) {
        if (at.value() instanceof Json.Str && !at.text().matches("[" + allowed + "]+")) {
            at.error(
                    say("`{0}` is not a script for this.", at.text()),
                    say("Write one of these for each tick: {0}.", String.join(", ", allowed.split(""))));
        }
        return new Script(at.text());
    }

    char at(int tick) {
        return letters.charAt(Math.min(tick, letters.length() - 1));
    }

    Status status(int tick) {
        if (at(tick) == 'S') {
            return Status.SUCCESS;
        }
        return at(tick) == 'F' ? Status.FAILURE : Status.RUNNING;
    }
}
