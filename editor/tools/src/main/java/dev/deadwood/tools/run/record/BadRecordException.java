package dev.deadwood.tools.run.record;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;

/** A record is not as the format says. Whatever came before it still holds. */
public final class BadRecordException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public BadRecordException(Message reason) {
        super(reason.toString());
        this.reason = reason;
    }

    static BadRecordException damaged() {
        return new BadRecordException(say("A record is damaged."));
    }

    public Message reason() {
        return reason;
    }
}
