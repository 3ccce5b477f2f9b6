package dev.deadwood.core.problem;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects problems, each once: a subtree that is used twice is compiled twice. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();
    private int errors;

    public void add(Problem problem) {
        found.add(problem);
        errors += problem.isError() ? 1 : 0;
    }

    public void addAll(Collection<Problem> problems) {
        problems.forEach(this::add);
    }

    /** Rises with every error reported, repeats included, so a caller can tell whether a step went wrong. */
    public int errorCount() {
        return errors;
    }

    public List<Problem> list() {
        return found.stream().sorted(Problem.READING_ORDER).toList();
    }

    /** Throws a {@link ProblemException} with every error, if there are any. */
    public void throwIfErrors() {
        if (errors > 0) {
            throw new ProblemException(list().stream().filter(Problem::isError).toList());
        }
    }
}
