package dev.deadwood.tools.document;

import dev.deadwood.core.problem.Message;

/** Says why an edit cannot be made. Nothing has changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public Refusal(Message reason) {
        super(reason.toString());
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }
}
