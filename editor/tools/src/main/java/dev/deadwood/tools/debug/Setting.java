package dev.deadwood.tools.debug;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.play.Input;
import dev.deadwood.tools.scenario.Scenario;
import dev.deadwood.tools.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** Whether it is the same as another in all that a run can depend on. */
    boolean runsLike(Setting other) {
        if (project == other.project) {
            return true;
        }
        Map<String, ProjectFile> mine = filesThatCount();
        Map<String, ProjectFile> theirs = other.filesThatCount();
        return mine.keySet().equals(theirs.keySet())
                && mine.values().stream().allMatch(file -> {
                    Json.Obj json = requireNonNull(theirs.get(file.path())).json();
                    return file.json().equals(json)
                            || essence(file.json().without("note").without("comments"))
                                    .equals(essence(json.without("note").without("comments")));
                });
    }

    private Map<String, ProjectFile> filesThatCount() {
        String world = project.file(path).map(file -> file.json().text("world")).orElse("");
        return project.files().stream()
                .filter(file -> file.path().equals(path)
                        || (file.kind().equals(WorldSchema.KIND)
                                ? file.name().equals(world)
                                : !file.kind().equals(ScenarioSchema.KIND)))
                .collect(Collectors.toMap(ProjectFile::path, file -> file));
    }

    /** Without the notes and the places of its nodes. */
    private static Json essence(Json json) {
        if (json instanceof Json.Obj object) {
            boolean isNode = object.get("id") != null && object.get("type") != null;
            return new Json.Obj(object.members().entrySet().stream()
                    .filter(each -> !isNode
                            || !Set.of("note", "position", "anyStatePosition").contains(each.getKey()))
                    .collect(Collectors.toMap(
                            Map.Entry::getKey,
                            each -> each.getKey().equals("args") ? each.getValue() : essence(each.getValue()))));
        }
        return json instanceof Json.Arr list
                ? Json.of(list.items().stream().map(Setting::essence).toList())
                : json;
    }
}
