package dev.deadwood.tools.analysis.check;

import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.creatures.config.ContentCompiler;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.names.NameWarnings;
import dev.deadwood.tools.run.scenario.Scenario;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.game.StandIns;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads and checks whole projects, with the files that only the editor reads. */
public final class ProjectCheck {
    /** Every kind of file that a project can hold. */
    public static final List<FileFormat> KINDS = Stream.concat(
                    FileFormat.CORE.stream(), Stream.of(WorldSchema.KIND, ScenarioSchema.KIND))
            .toList();

    private ProjectCheck() {}

    public static SourceProject load(Path folder) {
        return SourceProject.of(ProjectFolder.read(folder, KINDS));
    }

    /** Every problem, in reading order. */
    public static List<Problem> problems(SourceProject project) {
        Problems problems = new Problems();
        problems.addAll(project.problems(new NameWarnings(project)));
        project.files(WorldSchema.KIND).stream()
                .map(world -> WorldPlan.read(world, project, problems).constants())
                .toList()
                .stream()
                .distinct()
                /* A world's rules can put a number out of its range. */
                .filter(rules -> !rules.members().isEmpty() && problems.errorCount() == 0)
                .forEach(rules -> new ContentCompiler(
                                project.overriding(rules).library(), ExpressionObserver.NONE, problems)
                        .content(project.tickRate()));
        project.files(ScenarioSchema.KIND).forEach(scenario -> Scenario.read(scenario, project, problems));
        project.files(FileFormat.SETTINGS).stream()
                .map(SourceFile::source)
                .filter(Objects::nonNull)
                .forEach(settings -> project.library()
                        .find(Shape.Text.WORLD_NAME, settings.root(problems).at("world")));
        PluginJar.checkName(project, problems);
        StandIns.check(project, problems);
        DesignWarnings.check(project, problems);
        return project.causesOf(problems.list());
    }

    /** The world to show when none is asked for: the one that the settings name, else the one named after the folder, else the first. */
    public static Optional<SourceFile> defaultWorld(SourceProject project, Path folder) {
        return Stream.concat(
                        project.files(FileFormat.SETTINGS).stream()
                                .map(settings -> settings.json().text("world")),
                        Stream.of(String.valueOf(
                                folder.toAbsolutePath().normalize().getFileName())))
                .flatMap(name -> project.find(WorldSchema.KIND, name).stream())
                .findFirst()
                .or(() -> project.files(WorldSchema.KIND).stream().findFirst());
    }
}
