package dev.deadwood.tools.model.document;

import dev.deadwood.core.problem.Message;

/** Says why an edit cannot be made. Nothing has changed. */
public final class EditRefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public EditRefusedException(Message reason) {
        super(reason.toString());
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }
}
