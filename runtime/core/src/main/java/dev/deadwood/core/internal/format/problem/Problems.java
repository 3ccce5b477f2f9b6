package dev.deadwood.core.internal.format.problem;

import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.problem.Severity;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects problems, each once: a subtree that is used twice is compiled twice. */
public final class Problems {
    /** How many errors are kept, and as many warnings. */
    private static final int MOST = 10_000;

    private final Map<Severity, Set<Problem>> found = new EnumMap<>(Severity.class);
    private int errors;

    public void add(Problem problem) {
        Set<Problem> like = found.computeIfAbsent(problem.severity(), none -> new LinkedHashSet<>());
        if (like.size() < MOST) {
            like.add(problem);
        }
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
        return found.values().stream()
                .flatMap(Set::stream)
                .sorted(Problem.READING_ORDER)
                .toList();
    }

    /** Throws a {@link ProblemException} with every error, if there are any. */
    public void throwIfErrors() {
        if (errors > 0) {
            throw new ProblemException(list().stream().filter(Problem::isError).toList());
        }
    }
}
