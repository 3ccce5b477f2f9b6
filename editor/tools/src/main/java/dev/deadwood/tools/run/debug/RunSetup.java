package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.scenario.ProjectHistory;
import dev.deadwood.tools.run.scenario.ProjectVersion;
import dev.deadwood.tools.run.scenario.Scenario;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the debugger runs: a world or a scenario, in one version of the project.
 *
 * @param inputs a scenario's own
 */
public record RunSetup(SourceProject project, String path, WorldPlan plan, List<Input> inputs, ProjectHistory history) {
    /** Throws a {@link ProblemException} if the file has errors. */
    public static RunSetup of(SourceProject project, SourceFile file) {
        if (!file.kind().equals(ScenarioSchema.KIND)) {
            WorldPlan plan = World.plan(project, file);
            return new RunSetup(
                    project,
                    file.path(),
                    plan,
                    List.of(),
                    ProjectHistory.of(new ProjectVersion(project, Json.Obj.EMPTY, plan)));
        }
        Problems problems = new Problems();
        Scenario scenario = Scenario.read(file, project, problems);
        project.throwIfErrors(problems);
        return new RunSetup(project, file.path(), scenario.plan(), scenario.inputs(), scenario.history());
    }

    /** Whether it is the same as another in all that a run can depend on. */
    boolean runsLike(RunSetup other) {
        return project == other.project || changedPaths(project, other.project).isEmpty();
    }

    /** The files that differ between two versions of the project in something that a run of this can depend on. */
    List<String> changedPaths(SourceProject one, SourceProject other) {
        Map<String, Json.Obj> first = filesThatCount(one);
        Map<String, Json.Obj> second = filesThatCount(other);
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .filter(file -> !runAlike(first.get(file), second.get(file)))
                .toList();
    }

    private static boolean runAlike(Json.@Nullable Obj one, Json.@Nullable Obj other) {
        return one != null
                && other != null
                && (one.equals(other)
                        || essence(one.without("note").without("comments"))
                                .equals(essence(other.without("note").without("comments"))));
    }

    private Map<String, Json.Obj> filesThatCount(SourceProject version) {
        String world = version.file(path).map(file -> file.json().text("world")).orElse("");
        return version.files().stream()
                .filter(file -> file.path().equals(path)
                        || (file.kind().equals(WorldSchema.KIND)
                                ? file.name().equals(world)
                                : !file.kind().equals(ScenarioSchema.KIND)))
                .collect(Collectors.toMap(SourceFile::path, SourceFile::json));
    }

    /** Without the notes and the places of its nodes. */
    static Json essence(Json json) {
        if (json instanceof Json.Obj object) {
            boolean isNode = object.get("id") != null && object.get("type") != null;
            return new Json.Obj(object.members().entrySet().stream()
                    .filter(each -> !isNode
                            || !Set.of("note", "todo", "position", "anyStatePosition")
                                    .contains(each.getKey()))
                    .collect(Collectors.toMap(
                            Map.Entry::getKey,
                            each -> each.getKey().equals("args") ? each.getValue() : essence(each.getValue()))));
        }
        return json instanceof Json.Arr list
                ? Json.of(list.items().stream().map(RunSetup::essence).toList())
                : json;
    }
}
