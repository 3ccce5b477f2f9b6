package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.odds.Chart;
import dev.deadwood.tools.analysis.odds.OddsReport;
import dev.deadwood.tools.analysis.odds.OddsRequest;
import dev.deadwood.tools.analysis.odds.Roller;
import dev.deadwood.world.plan.WorldSchema;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood roll}, which prints the odds of a spawn rule or a loot table. */
@Command(
        name = "roll",
        description =
                "Spawns many creatures, each alone on flat ground, and prints the odds of what they became and dropped.")
final class RollCommand extends BaseCommand {
    private static final int MAX_COUNT = 1_000_000;
    private static final int BAR_WIDTH = 30;

    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    private Path path = Path.of("");

    @ArgGroup(multiplicity = "1")
    private Subject subject = new Subject();

    @Option(names = "--count", paramLabel = "N", description = "How many to roll. Default: 1000.")
    private int count = 1000;

    @Option(names = "--seed", paramLabel = "S", description = "The seed of the random numbers. Default: 0.")
    private long seed;

    @Option(names = "--world", paramLabel = "W", description = "The world whose settings hold. Default: as for run.")
    private @Nullable String worldName;

    @Mixin
    private SettingOptions settings = new SettingOptions();

    @Option(
            names = "--creature",
            paramLabel = "NAME",
            description = "With --loot: who drops it. Default: the first that does.")
    private String victim = "";

    @Option(
            names = "--killer",
            paramLabel = "NAME",
            description = "Who kills them, or none. Default: the first creature tagged player.")
    private @Nullable String killer;

    @Option(names = "--looting", paramLabel = "L", description = "The killer's looting level. Default: its own.")
    private double looting;

    @Option(names = "--json", description = "Print a line of JSON for each creature instead of the odds.")
    private boolean json;

    @Mixin
    private PluginOptions plugin = new PluginOptions();

    private static final class Subject {
        @Option(names = "--spawn", paramLabel = "NAME", required = true, description = "The spawn rule to roll.")
        @Nullable
        String spawn;

        @Option(names = "--loot", paramLabel = "NAME", required = true, description = "The loot table to roll.")
        String loot = "";
    }

    @Override
    public Integer call() {
        if (count < 1 || count > MAX_COUNT) {
            throw wrongCall("--count must be from 1 to " + MAX_COUNT);
        }
        ProjectPath target = ProjectPath.whole(projectFolder(path));
        if (print(target.problems(), err()) != FINE) {
            return PROBLEMS;
        }
        OddsRequest request = request(target);
        SourceProject project = plugin.applyTo(target, this);
        Collection<String> faults = json ? lines(project, request) : charts(project, request);
        faults.forEach(err()::println);
        return faults.isEmpty() ? FINE : PROBLEMS;
    }

    private OddsRequest request(ProjectPath target) {
        SourceProject project = target.project();
        OddsRequest request = OddsRequest.of(
                project,
                subject.spawn != null
                        ? named(project, FileFormat.SPAWN, subject.spawn)
                        : named(project, FileFormat.LOOT, subject.loot),
                world(target, worldName));
        return new OddsRequest(
                request.file(),
                settings.applyTo(request.world(), project, this),
                victim.isEmpty()
                        ? ""
                        : named(project, FileFormat.CREATURE, victim).name(),
                killerName(project, request),
                looting,
                foldSeed(seed));
    }

    private Collection<String> lines(SourceProject project, OddsRequest request) {
        Roller roller = new Roller(project, request);
        for (int i = 0; i < count; i++) {
            roller.next()
                    .ifPresent(outcome -> out().print((subject.spawn != null ? outcome.spawnLine() : outcome.lootLine())
                            + System.lineSeparator()));
        }
        return roller.faults();
    }

    private Collection<String> charts(SourceProject project, OddsRequest request) {
        OddsReport report = OddsReport.of(project, request, count, () -> false);
        out().println(request.file().kind() + " " + request.file().name() + ": " + count + " rolls, seed " + seed + ", "
                + WorldSchema.DIFFICULTY.text(request.world()) + ", " + WorldSchema.DATE.text(request.world())
                + ", killed by " + (request.killer().isEmpty() ? "nobody" : request.killer()));
        int width = report.charts().stream()
                        .flatMap(chart -> chart.bars().stream())
                        .mapToInt(bar -> bar.label().length())
                        .max()
                        .orElse(0)
                + 1;
        for (Chart chart : report.charts()) {
            out().println();
            out().println(chart.title() + (chart.note().toString().isEmpty() ? "" : ": " + chart.note()));
            chart.bars()
                    .forEach(bar -> out().println(String.format(
                                    Locale.ROOT,
                                    "  %-" + width + "s %7s  %s",
                                    bar.label(),
                                    bar.percent(),
                                    "#".repeat((int) Math.round(bar.share() * BAR_WIDTH)))
                            .stripTrailing()));
        }
        return report.faults();
    }

    private String killerName(SourceProject project, OddsRequest request) {
        if (killer == null) {
            return request.killer();
        }
        return killer.equals("none")
                ? ""
                : named(project, FileFormat.CREATURE, killer).name();
    }
}
