package dev.deadwood.core.internal.format.problem;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Collects problems, each once: a subtree that is used twice is compiled twice. */
public final class Problems {
    /** How many errors are kept, and as many warnings. */
    private static final int MOST = 10_000;

    private final Set<Problem> errors = new LinkedHashSet<>();
    private final Set<Problem> warnings = new LinkedHashSet<>();
    private int errorCount;

    public void add(Problem problem) {
        Set<Problem> like = problem.isError() ? errors : warnings;
        if (like.size() < MOST) {
            like.add(problem);
        }
        errorCount += problem.isError() ? 1 : 0;
    }

    public void addAll(Collection<Problem> problems) {
        problems.forEach(this::add);
    }

    /** Rises with every error reported, repeats included, so a caller can tell whether a step went wrong. */
    public int errorCount() {
        return errorCount;
    }

    public List<Problem> list() {
        return Stream.concat(errors.stream(), warnings.stream())
                .sorted(Problem.READING_ORDER)
                .collect(toList());
    }

    /** Throws a {@link ProblemException} with every error, if there are any. */
    public void throwIfErrors() {
        if (errorCount > 0) {
            throw new ProblemException(list().stream().filter(Problem::isError).collect(toList()));
        }
    }
}
