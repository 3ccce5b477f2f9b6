package dev.deadwood.tools.analysis.odds;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * The odds that an {@link OddsRequest} asks for.
 *
 * @param faults what went wrong in the trees, each once
 */
public record OddsReport(List<Chart> charts, List<String> faults) {
    /** Rolls until {@code count} are done or {@code abandoned} says that nobody wants them. Throws as {@link Roller} does. */
    public static OddsReport of(SourceProject project, OddsRequest request, int count, BooleanSupplier abandoned) {
        Roller roller = new Roller(project, request);
        Odds odds = new Odds();
        for (int i = 0; i < count && !abandoned.getAsBoolean(); i++) {
            roller.next().ifPresent(odds::add);
        }
        List<Chart> spawns = request.file().kind().equals(FileFormat.LOOT) ? List.of() : odds.ofSpawns();
        return new OddsReport(
                Stream.concat(spawns.stream(), odds.ofDrops().stream()).toList(), List.copyOf(roller.faults()));
    }
}
