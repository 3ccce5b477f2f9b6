package dev.deadwood.tools.check;

import dev.deadwood.core.compile.Linker;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.project.ProjectFolder;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.species.Bestiary;
import dev.deadwood.tools.names.NameWarnings;
import dev.deadwood.tools.scenario.Scenario;
import dev.deadwood.tools.scenario.ScenarioSchema;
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
    public static final List<FileKind> KINDS = Stream.concat(
                    FileKind.CORE.stream(), Stream.of(WorldSchema.KIND, ScenarioSchema.KIND))
            .toList();

    private ProjectCheck() {}

    public static Project load(Path folder) {
        return Project.of(ProjectFolder.read(folder, KINDS));
    }

    /** Every problem, in reading order. */
    public static List<Problem> problems(Project project) {
        Problems problems = new Problems();
        problems.addAll(project.problems(new NameWarnings(project)));
        project.files(WorldSchema.KIND).stream()
                .map(world -> WorldPlan.read(world, project, problems).constants())
                .toList()
                .stream()
                .distinct()
                /* A world's rules can put a number out of its range. */
                .filter(rules -> !rules.members().isEmpty() && problems.errorCount() == 0)
                .forEach(rules -> Bestiary.compile(project.overriding(rules).library(), Linker.NONE, problems));
        project.files(ScenarioSchema.KIND).forEach(scenario -> Scenario.read(scenario, project, problems));
        project.files(FileKind.SETTINGS).stream()
                .map(ProjectFile::source)
                .filter(Objects::nonNull)
                .forEach(settings -> project.library()
                        .find(Shape.Text.WORLD_NAME, settings.root(problems).at("world")));
        DesignWarnings.check(project, problems);
        return project.causesOf(problems.list());
    }

    /** The world to show when none is asked for: the one that the settings name, else the one named after the folder, else the first. */
    public static Optional<ProjectFile> defaultWorld(Project project, Path folder) {
        return Stream.concat(
                        project.files(FileKind.SETTINGS).stream()
                                .map(settings -> settings.json().text("world")),
                        Stream.of(String.valueOf(
                                folder.toAbsolutePath().normalize().getFileName())))
                .flatMap(name -> project.find(WorldSchema.KIND, name).stream())
                .findFirst()
                .or(() -> project.files(WorldSchema.KIND).stream().findFirst());
    }
}
