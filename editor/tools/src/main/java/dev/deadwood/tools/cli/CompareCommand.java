package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.tools.run.sweep.Comparison;
import dev.deadwood.tools.vcs.GitRevision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deadwood compare}, which says what an edit has done to the measures. */
@Command(
        name = "compare",
        description = "Compares all measures with an earlier version, on the same seeds, as a Markdown table.")
final class CompareCommand extends MeasuringCommand {
    @Option(
            names = "--against",
            paramLabel = "REVISION",
            description = "A git revision, or the folder of another copy of the project. Default: HEAD.")
    private String against = "HEAD";

    @Option(
            names = "--scenario",
            paramLabel = "NAME",
            description = "Only this scenario. May be repeated. Default: all that have measures.")
    private List<String> scenarios = new ArrayList<>();

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many seeds each runs. Default: as the scenario says, but at least 200.")
    private @Nullable Long seeds;

    @Override
    int measure(ProjectPath target, SourceProject project) {
        List<SourceFile> files = scenarios.isEmpty()
                ? Comparison.measured(project)
                : scenarios.stream()
                        .map(name -> named(project, ScenarioSchema.KIND, name))
                        .toList();
        if (files.isEmpty()) {
            err().println("No scenario of " + target.folder().toAbsolutePath().normalize() + " has measures.");
            return PROBLEMS;
        }
        SourceProject before = ProjectFolder.isProject(Path.of(against))
                ? ProjectCheck.load(Path.of(against))
                : GitRevision.read(target.folder(), against, ProjectCheck.KINDS);
        Comparison comparison = Comparison.of(before, project, files, given(seeds), new Progress(err()))
                .orElseThrow();
        out().print(comparison.markdown());
        return FINE;
    }
}
