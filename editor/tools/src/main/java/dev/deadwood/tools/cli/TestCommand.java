package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.run.scenario.Coverage;
import dev.deadwood.tools.run.scenario.JUnitReport;
import dev.deadwood.tools.run.scenario.ScenarioResult;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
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
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood test}, which runs scenarios. */
@Command(name = "test", description = "Runs a project's scenarios.")
final class TestCommand extends BaseCommand {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    @Parameters(paramLabel = "PROJECT", description = "The project's folder, or a folder or a scenario file within it.")
    private Path path = Path.of("");

    @Mixin
    private TickRateOption tickRate = new TickRateOption();

    @Mixin
    private PluginOptions plugin = new PluginOptions();

    @Option(names = "--coverage", description = "List, for each tree, the nodes that no scenario has run.")
    private boolean coverage;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results to this file as JUnit XML.")
    private @Nullable Path junit;

    private final Map<String, Double> seconds = new ConcurrentHashMap<>();
    private final AtomicLong lastOutputNanos = new AtomicLong(System.nanoTime());

    @Override
    public Integer call() {
        ProjectPath whole = ProjectPath.whole(projectFolder(path));
        List<SourceFile> files = targets(List.of(path)).get(0).files().stream()
                .filter(file -> file.kind().equals(ScenarioSchema.KIND))
                .toList();
        List<Problem> problems = whole.problems();
        int status = print(problems, err());
        if (files.isEmpty()) {
            err().println(path + " has no scenarios. Add a .scenario.json file.");
            return PROBLEMS;
        }
        SourceProject project = tickRate.applyTo(plugin.applyTo(whole, this));
        List<ScenarioResult> results = new ArrayList<>();
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            files.stream()
                    .map(file -> CompletableFuture.supplyAsync(() -> run(file, project), workers))
                    .toList()
                    .forEach(pending -> results.add(report(pending.join(), whole)));
        } finally {
            workers.shutdownNow();
        }
        if (coverage) {
            printCoverage(Coverage.of(results), whole);
        }
        long failed = results.stream().filter(result -> !result.passed()).count();
        out().println((results.size() - failed) + " passed, " + failed + " failed");
        return Math.max(write(whole, problems, results), failed > 0 ? PROBLEMS : status);
    }

    private ScenarioResult run(SourceFile file, SourceProject project) {
        long started = System.nanoTime();
        ScenarioResult result = ScenarioRun.of(file, project, coverage, done -> {
                    long last = lastOutputNanos.get();
                    if (System.nanoTime() - last > QUIET_NANOS
                            && lastOutputNanos.compareAndSet(last, System.nanoTime())) {
                        err().println(file.name() + ": " + (int) (done * 100) + "%");
                        err().flush();
                    }
                    return true;
                })
                .orElseThrow();
        seconds.put(file.path(), (System.nanoTime() - started) / 1e9);
        return result;
    }

    private ScenarioResult report(ScenarioResult result, ProjectPath target) {
        out().println((result.passed() ? "pass  " : "FAIL  ") + result.name());
        result.measured().forEach(measured -> out().println("     " + measured.describe()));
        result.failures()
                .forEach(failure -> out().println("      "
                        + failure.place().inFile(target.shown(failure.place().file())) + ": " + failure.describe()));
        out().flush();
        lastOutputNanos.set(System.nanoTime());
        return result;
    }

    private void printCoverage(Coverage covered, ProjectPath target) {
        List<Coverage.OfTree> trees = target.project().files(FileFormat.TREE).stream()
                .map(covered::of)
                .toList();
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
    private int write(ProjectPath target, List<Problem> problems, List<ScenarioResult> scenarios) {
        ScenarioResult check = ScenarioResult.refused(
                "check" + ScenarioSchema.KIND.suffix(),
                problems.stream().filter(Problem::isError).toList());
        List<ScenarioResult> results = Stream.concat(
                        scenarios.stream(), Stream.of(check).filter(result -> !result.passed()))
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
                                results,
                                seconds));
            }
            return FINE;
        } catch (IOException failure) {
            err().println(junit + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
    }
}
