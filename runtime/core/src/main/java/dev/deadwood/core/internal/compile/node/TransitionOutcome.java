package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.problem.Message;
import java.util.Optional;

/**
 * What became of one transition in a tick. It reaches a debugger as the last value of a note on the state or machine that has the transition.
 *
 * @param index its place among the transitions that are written there
 */
public record TransitionOutcome(int index, boolean taken, Message why) {
    /** The outcome that a note tells of, if it is such a note. */
    public static Optional<TransitionOutcome> in(Message note) {
        return note.values().size() == 2 && note.values().get(1) instanceof TransitionOutcome outcome
                ? Optional.of(outcome)
                : Optional.empty();
    }

    @Override
    public String toString() {
        return why.toString();
    }
}
