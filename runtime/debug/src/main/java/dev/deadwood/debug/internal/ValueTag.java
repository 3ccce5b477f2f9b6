package dev.deadwood.debug.internal;

/** The byte that says what kind of value follows is the index here, so the order is part of the format. */
public enum ValueTag {
    FALSE,
    TRUE,
    NUMBER,
    STRING,
    POINT,
    ENTITY,
    LIST,
    MESSAGE,
    NODE,
    SHOWN
}
