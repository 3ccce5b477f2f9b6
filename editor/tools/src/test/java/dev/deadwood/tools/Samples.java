package dev.deadwood.tools;

import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.check.ProjectCheck;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The sample projects, and small ones written inline with a backquote for each double quote. */
public final class Samples {
    private Samples() {}

    public static Project load(String name) {
        return ProjectCheck.load(Path.of(System.getProperty("deadwood.root"), "samples", name));
    }

    public static Project inline(String... pathsAndContents) {
        return Project.of(IntStream.range(0, pathsAndContents.length / 2)
                .mapToObj(i -> {
                    String path = pathsAndContents[2 * i];
                    return ProjectFile.read(
                            path,
                            FileKind.find(path, ProjectCheck.KINDS).orElseThrow(),
                            pathsAndContents[2 * i + 1].replace('`', '"').getBytes(StandardCharsets.UTF_8));
                })
                .toList());
    }

    /** Where everybody is, and how healthy, after a minute in the project's first world. */
    public static List<List<Double>> outcome(Project project) {
        World world = new World(project, project.files(WorldSchema.KIND).get(0), 0, 1);
        IntStream.range(0, 60 * World.TICKS_PER_SECOND).forEach(tick -> world.tick());
        return world.bodies().stream()
                .map(body -> List.of(body.x(), body.y(), body.health()))
                .toList();
    }
}
