package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.table.Csv;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.tools.run.sweep.Setting;
import dev.deadwood.tools.run.sweep.Sweep;
import dev.deadwood.tools.run.sweep.SweepResults;
import dev.deadwood.tools.run.sweep.SweepRunner;
import dev.deadwood.tools.run.sweep.SweepTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deadwood sweep}, which measures a scenario over values and seeds. */
@Command(name = "sweep", description = "Measures a scenario with each combination of some values, on the same seeds.")
final class SweepCommand extends MeasuringCommand {
    private static final int MAX_THREADS = 256;

    @Option(
            names = "--scenario",
            required = true,
            paramLabel = "NAME",
            description = "The scenario, which must have measures.")
    private String scenario = "";

    @Option(
            names = "--vary",
            paramLabel = "WHAT=VALUES",
            description =
                    "A constant, creature.attribute or FILE:FIELD, and values such as 2,3,5 or 2..6 or 2..6:0.5. May be repeated.")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many seeds each combination runs. Default: as the scenario says.")
    private @Nullable Long seeds;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the results to this file.")
    private @Nullable Path csv;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Run only the Ith of N parts of the combinations, from 1/N to N/N.")
    private String shard = "1/1";

    @Option(names = "--threads", paramLabel = "T", description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    int measure(ProjectPath target, SourceProject project) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw wrongCall("--threads must be from 1 to " + MAX_THREADS);
        }
        Matcher parts = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})").matcher(shard);
        if (!parts.matches() || Long.parseLong(parts.group(1)) > Long.parseLong(parts.group(2))) {
            throw wrongCall("--shard must be from 1/N to N/N, as in 2/4");
        }
        Sweep sweep = Sweep.of(
                project,
                named(project, ScenarioSchema.KIND, scenario),
                vary.stream().map(this::varied).toList(),
                given(seeds));
        long index = Long.parseLong(parts.group(1));
        long count = Long.parseLong(parts.group(2));
        int from = (int) ((index - 1) * sweep.combinations() / count);
        int end = (int) (index * sweep.combinations() / count);

        SweepResults results = new SweepResults(sweep);
        Progress progress = new Progress(err());
        SweepRunner.run(results, from, end, threads, progress);
        SweepTable.lines(results, from, end).forEach(out()::println);
        out().flush();
        for (SweepResults.Fault fault : results.faults()) {
            String values = Setting.describe(sweep.settings(fault.combination()));
            err().println(target.shown(sweep.scenario()) + ": "
                    + fault.failure().describe() + (values.isEmpty() ? "" : ", with " + values));
        }
        err().printf(Locale.ROOT, "%s in %.1f s%n", count(results.runsDone(), "run"), progress.seconds());
        int status = csv == null ? FINE : write(csv, Csv.bytes(SweepTable.csv(results, from, end)));
        return results.faults().isEmpty() ? status : PROBLEMS;
    }
}
