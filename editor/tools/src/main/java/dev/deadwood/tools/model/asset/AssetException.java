package dev.deadwood.tools.model.asset;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.problem.Message;

/** Why a picture or a sound cannot be used. */
public final class AssetException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;
    private final transient Message hint;

    AssetException(Message reason, Message hint) {
        super(reason + " " + hint, null, false, false);
        this.reason = reason;
        this.hint = hint;
    }

    public Message reason() {
        return reason;
    }

    public Message hint() {
        return hint;
    }

    /** Reports it as a warning, since the world still runs without the file. */
    void report(Cursor at) {
        at.warning(reason, hint);
    }
}
