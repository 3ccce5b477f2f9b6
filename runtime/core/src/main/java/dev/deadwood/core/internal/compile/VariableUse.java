package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.UnknownName;

/** A place where a tree or an expression names a variable. Trees are compiled once for all creatures, and each checks these for itself. */
record VariableUse(Way way, String name, Cursor at) {
    enum Way {
        READ,
        WRITTEN,
        HIDDEN_BY_A_KEY
    }

    void check(String creature, boolean hasIt) {
        if (way == Way.HIDDEN_BY_A_KEY && hasIt) {
            at.warning(
                    say("This key hides the variable `{0}` of the creature `{1}`.", name, creature),
                    say("Remove the key to use the variable, or rename it."));
        } else if (way == Way.READ && !hasIt) {
            at.warning(
                    say(
                            "The creature `{0}` lacks the variable `{1}`, so it is always blank here.",
                            creature, new UnknownName(name)),
                    say("Add it to that creature's variables."));
        } else if (way == Way.WRITTEN && !hasIt) {
            at.error(
                    say("The creature `{0}` lacks the variable `{1}`.", creature, new UnknownName(name)),
                    say("Add it to that creature's variables."));
        }
    }
}
