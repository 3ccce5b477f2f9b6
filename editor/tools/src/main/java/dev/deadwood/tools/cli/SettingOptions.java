package dev.deadwood.tools.cli;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.odds.OddsRequest;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** {@code --set}, which changes a world's settings or a project's constants for one call. */
final class SettingOptions {
    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Sets difficulty, date, hour, or a constant or formula of the project.")
    private Map<String, String> settings = new LinkedHashMap<>();

    /** A world's JSON with the settings made. */
    Json.Obj applyTo(Json.Obj world, SourceProject project, BaseCommand command) {
        if (settings.isEmpty()) {
            return world;
        }
        Json.Obj changed = world;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            changed = OddsRequest.placeOf(setting.getKey())
                    .set(changed, value(setting.getKey(), setting.getValue(), project, command));
        }
        Problems problems = new Problems();
        WorldPlan.read(SourceFile.of("", WorldSchema.KIND, changed), project, problems);
        problems.list().stream().filter(Problem::isError).findFirst().ifPresent(problem -> {
            throw command.wrongCall("--set: " + problem.message() + " " + problem.hint());
        });
        return changed;
    }

    private static Json value(String key, String text, SourceProject project, BaseCommand command) {
        ProjectNames projectNames = project.library().vocabulary().projectNames();
        List<String> known = Stream.of(
                        OddsRequest.settings(),
                        projectNames.constants().keySet(),
                        projectNames.formulas().keySet())
                .flatMap(Collection::stream)
                .toList();
        if (!known.contains(key)) {
            throw command.wrongCall("--set: there is no setting, constant or formula named " + key + ". "
                    + Hints.choose(key, known, say("See deadwood.json.")));
        }
        boolean isText = key.equals(WorldSchema.DATE.name())
                || Optional.ofNullable(projectNames.constants().get(key))
                        .filter(constant -> constant.type() == Type.TEXT)
                        .isPresent();
        return requireNonNullElse(
                FormValues.read(
                        key.equals(WorldSchema.DIFFICULTY.name()) ? text.toLowerCase(Locale.ROOT) : text,
                        isText ? Shape.TEXT : Shape.fixed(Type.ANY),
                        false),
                Json.of(""));
    }
}
