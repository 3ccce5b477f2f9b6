package dev.deadwood.core.problem;

import java.util.List;
import java.util.stream.Collectors;

/** Thrown when something cannot be loaded. It carries every error, and its message lists them. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
