package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import java.util.Optional;

/**
 * What became of one transition in a tick. It reaches a debugger as a note on the state or machine that has the transition.
 *
 * @param index its place among the transitions that are written there
 */
public record TransitionOutcome(int index, boolean taken, Message why) {
    static final Message TAKEN = say("Taken");

    private static final String TEMPLATE = noteOf(0, TAKEN).template();

    static Message noteOf(int index, Message why) {
        return say("Transition {0}: {1}", index + 1, why);
    }

    /** The outcome that a note tells of, if it is such a note. */
    public static Optional<TransitionOutcome> in(Message note) {
        if (!note.template().equals(TEMPLATE)) {
            return Optional.empty();
        }
        Message why = (Message) note.values().get(1);
        return Optional.of(
                new TransitionOutcome(Integer.parseInt(note.values().get(0).toString()) - 1, why.equals(TAKEN), why));
    }
}
