package dev.deadwood.tools.debug;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.play.Input;
import dev.deadwood.tools.scenario.Scenario;
import dev.deadwood.tools.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.sim.World;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What is played: a world or a scenario, in one version of the project.
 *
 * @param inputs a scenario's own
 */
public record Setting(Project project, String path, WorldPlan plan, List<Input> inputs) {
    /** Throws a {@link ProblemException} if the file has errors. */
    public static Setting of(Project project, ProjectFile file) {
        if (!file.kind().equals(ScenarioSchema.KIND)) {
            return new Setting(project, file.path(), World.plan(project, file), List.of());
        }
        Problems problems = new Problems();
        Scenario scenario = Scenario.read(file, project, problems);
        problems.throwIfErrors();
        return new Setting(project, file.path(), scenario.plan(), scenario.inputs());
    }

    /** Whether a run of this can follow an edit to another, or must start again. */
    boolean canBecome(Setting edited) {
        return path.equals(edited.path) && inputs.equals(edited.inputs) && plan.canBecome(edited.plan);
    }

    /** Whether it differs from another in any file that a run can depend on. */
    boolean runsLike(Setting other) {
        Function<Setting, Map<String, Json>> files = stage -> stage.project.files().stream()
                .filter(file -> file.path().equals(path) || !file.kind().equals(ScenarioSchema.KIND))
                .collect(Collectors.toMap(ProjectFile::path, ProjectFile::json));
        return project == other.project || files.apply(this).equals(files.apply(other));
    }
}
