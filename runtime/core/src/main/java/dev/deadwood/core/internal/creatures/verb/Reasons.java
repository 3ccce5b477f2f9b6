package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import java.util.concurrent.atomic.AtomicReference;

/** Pieces of the reasons that verbs give a debugger. Nothing here is called unless one is reading. */
final class Reasons {
    private Reasons() {}

    static ShownValue who(Being being) {
        return who(being.id());
    }

    static ShownValue who(long id) {
        return new ShownValue(new Entity(id));
    }

    /** A distance, to a tenth of a metre. */
    static String metres(double distance) {
        return Values.text(Math.rint(distance * 10) / 10);
    }

    /** A distance that is past a limit. It is rounded less if it would otherwise seem to be within it. */
    static String metresPast(double distance, double limit) {
        return Math.rint(distance * 10) / 10 > limit
                ? metres(distance)
                : Values.text(Math.ceil(distance * 1000) / 1000);
    }

    /** The limit that a distance is past. One that was computed, and so has many decimals, is rounded if the two still differ. */
    static String limit(double distance, double limit) {
        boolean isRound = Math.rint(limit * 100) / 100 == limit;
        return isRound || Math.rint(distance * 10) == Math.rint(limit * 10) ? Values.text(limit) : metres(limit);
    }

    /** Why no creature has this id. */
    static Message missing(long id) {
        return id == Entity.NONE_ID
                ? say("It has no target: the value is none")
                : say("{0} is no longer in the world", who(id));
    }

    static Message dead(long id) {
        return say("{0} is dead", who(id));
    }

    /** Why the {@code where} of a search was false, with the random numbers of the candidate at {@code round}. */
    static Message whereFailed(CompiledNode search, RunState run, int round) {
        AtomicReference<Message> why = new AtomicReference<>(say("its condition was false"));
        run.testRound(
                frame -> {
                    search.debugInfo().whyNot("where", run).ifPresent(why::set);
                    return false;
                },
                round);
        return requireNonNull(why.get());
    }
}
