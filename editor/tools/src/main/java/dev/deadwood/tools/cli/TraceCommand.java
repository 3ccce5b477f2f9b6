package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.run.trace.TraceCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deadwood trace}, which runs a tree with scripted leaves and prints each tick. */
@Command(name = "trace", description = "Runs trees with scripted leaves, and prints a line for each tick.")
final class TraceCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "CASE", description = "A case file.")
    private List<Path> cases = new ArrayList<>();

    @Override
    public Integer call() {
        cases.forEach(this::existing);
        return cases.stream().mapToInt(this::trace).max().orElse(FINE);
    }

    private int trace(Path path) {
        Problems problems = new Problems();
        TraceCase traceCase;
        try {
            traceCase = new TraceCase(SourceFile.load(Path.of(""), path.toString(), TraceCase.KIND), problems);
        } catch (ProblemException refused) {
            return print(problems.list(), err());
        }
        print(problems.list(), err());
        List<String> lines = traceCase.run();
        lines.forEach(out()::println);
        List<String> expected = traceCase.expected().orElse(lines);
        for (int tick = 0; tick < Math.max(lines.size(), expected.size()); tick++) {
            if (!line(lines, tick).equals(line(expected, tick))) {
                out().flush();
                err().println(path + ": differs at tick " + tick);
                err().println("  expected " + line(expected, tick));
                err().println("  but got  " + line(lines, tick));
                return PROBLEMS;
            }
        }
        traceCase.faults().forEach(err()::println);
        return traceCase.faults().isEmpty() ? FINE : PROBLEMS;
    }

    private static String line(List<String> lines, int tick) {
        return tick < lines.size() ? lines.get(tick) : "no more lines";
    }
}
