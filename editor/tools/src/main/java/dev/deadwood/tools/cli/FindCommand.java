package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.tools.run.sweep.FoundValue;
import dev.deadwood.tools.run.sweep.Setting;
import dev.deadwood.tools.run.sweep.ValueSearch;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deadwood find}, which searches for the value that gives a measure a mean. */
@Command(name = "find", description = "Searches a range for the value at which a measure has a given mean.")
final class FindCommand extends MeasuringCommand {
    @Option(names = "--scenario", required = true, paramLabel = "NAME", description = "The scenario.")
    private String scenario = "";

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "WHAT=RANGE",
            description = "As for sweep, with one range such as 2..6, or 2..6:1 for whole numbers.")
    private String vary = "";

    @Option(names = "--measure", required = true, paramLabel = "NAME", description = "One of the scenario's measures.")
    private String measure = "";

    @Option(
            names = "--target",
            required = true,
            paramLabel = "MEAN",
            description = "The mean that is wanted, such as 4.5 or 60%%.")
    private String wanted = "";

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many seeds each value runs. Default: as the scenario says, but at least 400.")
    private @Nullable Long seeds;

    @Option(names = "--apply", description = "Write the answer into the project.")
    private boolean apply;

    @Override
    int measure(ProjectPath target, SourceProject project) {
        SourceFile file = named(project, ScenarioSchema.KIND, scenario);
        FoundValue result = ValueSearch.of(project, file, varied(vary), given(seeds), measure, wanted)
                .run(new Progress(err()))
                .orElseThrow();
        result.sentences().forEach(out()::println);
        if (result.setting().isEmpty() || result.fault().isPresent()) {
            return PROBLEMS;
        }
        return apply
                ? save(
                        target,
                        files -> Setting.applyAll(List.of(result.setting().get()), files))
                : FINE;
    }
}
