package dev.deadwood.tools.analysis.check;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.nio.file.Path;
import java.util.List;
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
        return new ProjectChecker().problems(project);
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
