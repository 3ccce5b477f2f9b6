package dev.deadwood.core.internal.run;

import dev.deadwood.core.problem.Message;

/** Says why a node or function has no code. The compiler catches it, reports it, and goes on. */
public final class UnboundException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message hint;

    public UnboundException(Message hint) {
        super(hint.toString(), null, false, false);
        this.hint = hint;
    }

    public Message hint() {
        return hint;
    }
}
