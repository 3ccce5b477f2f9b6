package dev.deadwood.tools.cli;

import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.tree.TreeNode;
import dev.deadwood.tools.disk.AtomicFile;
import dev.deadwood.tools.scenario.Coverage;
import dev.deadwood.tools.scenario.JUnitReport;
import dev.deadwood.tools.scenario.ScenarioRun;
import dev.deadwood.tools.scenario.ScenarioSchema;
import dev.deadwood.tools.scenario.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood test}. */
@Command(name = "test", description = "Runs a project's scenarios.")
final class TestCommand extends BaseCommand {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    @Parameters(paramLabel = "PROJECT", description = "The project's folder, or a folder or a scenario file within it.")
    private Path path = Path.of("");

    @Option(names = "--coverage", description = "List, for each tree, the nodes that no scenario has run.")
    private boolean coverage;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results to this file as JUnit XML.")
    private @Nullable Path junit;

    private final Map<String, Double> seconds = new ConcurrentHashMap<>();
    private final AtomicLong lastWord = new AtomicLong(System.nanoTime());

    @Override
    public Integer call() {
        Target whole = Target.whole(projectFolder(path));
        List<ProjectFile> files = targets(List.of(path)).get(0).files().stream()
                .filter(file -> file.kind().equals(ScenarioSchema.KIND))
                .toList();
        List<Problem> problems = whole.problems();
        int status = print(problems, err());
        if (files.isEmpty()) {
            err().println(path + " has no scenarios. Add a .scenario.json file.");
            return PROBLEMS;
        }
        List<Verdict> verdicts = new ArrayList<>();
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            files.stream()
                    .map(file -> CompletableFuture.supplyAsync(() -> run(file, whole.project()), workers))
                    .toList()
                    .forEach(pending -> verdicts.add(report(pending.join(), whole)));
        } finally {
            workers.shutdownNow();
        }
        if (coverage) {
            printCoverage(Coverage.of(verdicts), whole);
        }
        long failed = verdicts.stream().filter(verdict -> !verdict.passed()).count();
        out().println((verdicts.size() - failed) + " passed, " + failed + " failed");
        return Math.max(write(whole, problems, verdicts), failed > 0 ? PROBLEMS : status);
    }

    private Verdict run(ProjectFile file, Project project) {
        long started = System.nanoTime();
        Verdict verdict = ScenarioRun.of(file, project, done -> {
                    long last = lastWord.get();
                    if (System.nanoTime() - last > QUIET_NANOS && lastWord.compareAndSet(last, System.nanoTime())) {
                        err().println(file.name() + ": " + (int) (done * 100) + "%");
                        err().flush();
                    }
                    return true;
                })
                .orElseThrow();
        seconds.put(file.path(), (System.nanoTime() - started) / 1e9);
        return verdict;
    }

    private Verdict report(Verdict verdict, Target target) {
        out().println((verdict.passed() ? "pass  " : "FAIL  ") + verdict.name());
        verdict.failures()
                .forEach(failure -> out().println("      "
                        + failure.place().inFile(target.shown(failure.place().file())) + ": " + failure.describe()));
        out().flush();
        lastWord.set(System.nanoTime());
        return verdict;
    }

    private void printCoverage(Coverage covered, Target target) {
        List<Coverage.OfTree> trees =
                target.project().files(FileKind.TREE).stream().map(covered::of).toList();
        for (Coverage.OfTree tree : trees) {
            out().println(share(tree.nodes() - tree.missed().size(), tree.nodes()) + "  " + tree.path()
                    + (tree.missed().isEmpty()
                            ? ""
                            : tree.missed().stream()
                                    .map(TreeNode::id)
                                    .collect(Collectors.joining(", ", "; never run: ", ""))));
        }
        out().println(share(
                        trees.stream()
                                .mapToInt(tree -> tree.nodes() - tree.missed().size())
                                .sum(),
                        trees.stream().mapToInt(Coverage.OfTree::nodes).sum())
                + "  of all nodes covered");
    }

    private static String share(int part, int whole) {
        return String.format(Locale.ROOT, "%3d%% %9s", whole == 0 ? 100 : 100 * part / whole, part + "/" + whole);
    }

    /** Errors anywhere in the project fail the command, so the report has a case for them. */
    private int write(Target target, List<Problem> problems, List<Verdict> scenarios) {
        Verdict check = Verdict.refused(
                "check" + ScenarioSchema.KIND.suffix(),
                problems.stream().filter(Problem::isError).toList());
        List<Verdict> verdicts = Stream.concat(
                        scenarios.stream(), Stream.of(check).filter(verdict -> !verdict.passed()))
                .toList();
        try {
            if (junit != null) {
                AtomicFile.write(
                        junit,
                        JUnitReport.of(
                                String.valueOf(target.folder()
                                        .toAbsolutePath()
                                        .normalize()
                                        .getFileName()),
                                verdicts,
                                seconds));
            }
            return FINE;
        } catch (IOException failure) {
            err().println(junit + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
    }
}
