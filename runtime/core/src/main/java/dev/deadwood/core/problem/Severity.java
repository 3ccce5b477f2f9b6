package dev.deadwood.core.problem;

/** An error stops a project from running; a warning does not. */
public enum Severity {
    ERROR,
    WARNING
}
