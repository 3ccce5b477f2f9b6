package dev.deadwood.core.engine;

/** What a node returns from a tick. */
public enum Status {
    SUCCESS,
    FAILURE,
    RUNNING;

    public static Status of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }
}
