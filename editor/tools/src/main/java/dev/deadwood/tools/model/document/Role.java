package dev.deadwood.tools.model.document;

/** How a node is held. */
public enum Role {
    ROOT("root"),
    DETACHED("detached"),
    CHILD("children"),
    ON_ENTER("onEnter"),
    ON_EXIT("onExit");

    private final String field;

    Role(String field) {
        this.field = field;
    }

    /** The field of the file, or of the parent, that holds such a node. */
    public String field() {
        return field;
    }

    public boolean isHook() {
        return this == ON_ENTER || this == ON_EXIT;
    }

    /** Whether that field is a list. */
    public boolean isListed() {
        return this == CHILD || this == DETACHED;
    }
}
