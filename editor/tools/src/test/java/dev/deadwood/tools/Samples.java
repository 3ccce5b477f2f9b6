package dev.deadwood.tools;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The sample projects, and small ones written inline with a backquote for each double quote. */
public final class Samples {
    private Samples() {}

    public static SourceProject load(String name) {
        return ProjectCheck.load(Path.of(System.getProperty("deadwood.root"), "samples", name));
    }

    public static SourceProject inline(String... pathsAndContents) {
        return SourceProject.of(IntStream.range(0, pathsAndContents.length / 2)
                .mapToObj(i -> {
                    String path = pathsAndContents[2 * i];
                    return SourceFile.read(
                            path,
                            FileFormat.find(path, ProjectCheck.KINDS).orElseThrow(),
                            pathsAndContents[2 * i + 1].replace('`', '"').getBytes(StandardCharsets.UTF_8));
                })
                .toList());
    }

    /** Where everybody is, and how healthy, after a minute in the project's first world. */
    public static List<List<Double>> outcome(SourceProject project) {
        World world = new World(project, project.files(WorldSchema.KIND).get(0), 0, 1);
        IntStream.range(0, world.tickRate().ticks(60)).forEach(tick -> world.tick());
        return world.bodies().stream()
                .map(body -> List.of(body.x(), body.y(), body.health()))
                .toList();
    }
}
