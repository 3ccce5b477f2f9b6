package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The versions of the files in one run of a scenario. Most scenarios have one. One that was saved from a run with edits in it starts on
 * the files as they were, and comes to today's with its last {@code edit} input.
 *
 * @param after the version that each edit leads to, in their order
 */
public record ProjectHistory(ProjectVersion first, Map<Input, ProjectVersion> after) {
    public static ProjectHistory of(ProjectVersion only) {
        return new ProjectHistory(only, Map.of());
    }

    /** Follows the {@code edit} inputs back from today's files. {@code planner} reads the world for a project and a setup. */
    static ProjectHistory read(
            ProjectVersion current, List<Cursor> inputs, BiFunction<SourceProject, Json.Obj, WorldPlan> planner) {
        TickRate rate = current.plan().tickRate();
        List<Cursor> edits = inputs.stream()
                .filter(at -> new Input(at.object()).isEdit())
                .sorted(Comparator.comparingInt(at -> new Input(at.object()).ticks(rate)))
                .toList();
        List<ProjectVersion> versions = new ArrayList<>(List.of(current));
        for (int i = edits.size() - 1; i >= 0; i--) {
            Cursor edit = edits.get(i);
            ProjectVersion later = versions.get(0);
            /* A run has one rate, whatever the earlier settings say. */
            SourceProject project = rate.applyTo(undo(edit, later.project()));
            Json.Obj setup =
                    edit.at("setupBefore").isPresent() ? edit.at("setupBefore").object() : later.setup();
            WorldPlan plan = planner.apply(project, setup);
            if (!plan.canBecome(later.plan())) {
                edit.warning(
                        say(
                                "The map, or what is placed on it, has changed since this edit, so the world is played as it is now."),
                        say("Remove this input, or save the run again."));
                plan = later.plan();
            }
            versions.add(0, new ProjectVersion(project, setup, plan));
        }
        Map<Input, ProjectVersion> after = new LinkedHashMap<>();
        for (int i = 0; i < edits.size(); i++) {
            after.put(new Input(edits.get(i).object()), versions.get(i + 1));
        }
        return new ProjectHistory(versions.get(0), after);
    }

    /** The input that records an edit from one version to another, of which these files changed. */
    public static Input edit(ProjectVersion before, ProjectVersion now, Collection<String> changedPaths, int tick) {
        List<Json.Obj> files = changedPaths.stream()
                .sorted()
                .map(path -> Json.Obj.EMPTY
                        .with("path", path)
                        .with(
                                "content",
                                before.project()
                                        .file(path)
                                        .map(file -> file.json()
                                                .without(WorldSchema.TILED.name())
                                                .with("format", Field.FORMAT_VERSION))
                                        .orElse(null)))
                .toList();
        return new Input(Json.Obj.EMPTY.with("do", Input.EDIT))
                .with("before", files.isEmpty() ? null : Json.of(files))
                .with("setupBefore", before.setup().equals(now.setup()) ? null : before.setup())
                .at(tick, now.plan().tickRate());
    }

    /** The version that holds once the inputs of a tick have been done. */
    public ProjectVersion at(int tick) {
        ProjectVersion version = first;
        for (Map.Entry<Input, ProjectVersion> edit : after.entrySet()) {
            if (edit.getKey().ticks(first.plan().tickRate()) <= tick) {
                version = edit.getValue();
            }
        }
        return version;
    }

    /** The version that an edit input leads to. */
    public ProjectVersion after(Input edit) {
        return requireNonNull(after.get(edit));
    }

    /** The tick of the last edit; 0 if there is none. */
    int lastEdit() {
        return after.keySet().stream()
                .mapToInt(edit -> edit.ticks(first.plan().tickRate()))
                .max()
                .orElse(0);
    }

    private static SourceProject undo(Cursor edit, SourceProject later) {
        Map<String, SourceFile> files = new HashMap<>();
        later.files().forEach(file -> files.put(file.path(), file));
        List<FileFormat> kinds = Stream.concat(FileFormat.CORE.stream(), Stream.of(WorldSchema.KIND))
                .toList();
        for (Cursor file : edit.at("before").items()) {
            String path = file.at("path").text();
            Optional<FileFormat> kind = FileFormat.find(path, kinds);
            if (kind.isEmpty()) {
                file.at("path")
                        .error(say("`{0}` is not the path of a file that a world runs on.", path), say("Remove it."));
            } else if (file.at("content").isPresent()) {
                files.put(
                        path, SourceFile.of(path, kind.get(), file.at("content").object()));
            } else {
                files.remove(path);
            }
        }
        return SourceProject.of(files.values());
    }
}
