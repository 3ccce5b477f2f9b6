package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.problem.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of one candidate of a position query. It reaches a debugger as a note on the query.
 *
 * @param value a point or an entity
 * @param score from 0 to 1; 0 if it was rejected
 * @param rejectedBy the test's node, or a message if the query itself rejected it; null if it passed
 */
public record QueryCandidate(
        Object value, double score, @Nullable Object rejectedBy) {
    private static final String SCORED = scored("", "").template();
    private static final String REJECTED = rejected("", "").template();

    static Message scored(Object candidate, Object score) {
        return say("Candidate {0} scored {1}", candidate, score);
    }

    static Message rejected(Object candidate, Object test) {
        return say("Candidate {0} was rejected: {1}", candidate, test);
    }

    /** The candidate that a note tells of, if it is such a note. */
    public static Optional<QueryCandidate> in(Message note) {
        if (note.template().equals(SCORED)) {
            return Optional.of(new QueryCandidate(shown(note, 0), (Double) shown(note, 1), null));
        }
        if (note.template().equals(REJECTED)) {
            return Optional.of(
                    new QueryCandidate(shown(note, 0), 0, note.values().get(1)));
        }
        return Optional.empty();
    }

    private static Object shown(Message note, int index) {
        return ((ShownValue) note.values().get(index)).value();
    }
}
