package dev.deadwood.tools.edit;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.reference.Renames;
import java.util.List;

/** Adds files to a project, each ready to run. */
public final class NewFiles {
    private static final List<String> CLOTHES =
            List.of("#4a78b8", "#c8563c", "#7a5fb8", "#d9a23b", "#3f9e8f", "#b8508f");

    private NewFiles() {}

    /** Where a new file goes: beside the others of its kind. */
    public static String pathFor(Project project, FileKind kind, String name) {
        return Renames.sibling(
                project.files(kind).stream().map(ProjectFile::path).findFirst().orElse(""), name + kind.suffix());
    }

    /** Adds a file. A creature gets the tree of its own name as its brain, which is made if need be. */
    public static Project create(Project project, FileKind kind, String name) {
        Renames.checkFileName(project, kind, name);
        if (kind.equals(FileKind.CREATURE)) {
            return creature(
                    project.find(FileKind.TREE, name).isPresent() ? project : create(project, FileKind.TREE, name),
                    name,
                    name);
        }
        return add(
                project,
                kind,
                name,
                kind.equals(FileKind.TREE)
                        ? Json.Obj.EMPTY.with("root", new NodeMaker(new Draft(project, "")).make("idle"))
                        : Json.Obj.EMPTY);
    }

    /** Adds a creature with an existing tree as its brain. */
    public static Project creature(Project project, String name, String brain) {
        String clothes = CLOTHES.get(project.files(FileKind.CREATURE).size() % CLOTHES.size());
        return add(
                project,
                FileKind.CREATURE,
                name,
                Json.Obj.EMPTY
                        .with("brain", brain)
                        .with("attributes", Json.Obj.EMPTY.with(Creature.MAX_HEALTH, 20))
                        .with("look", Json.Obj.EMPTY.with("clothes", clothes)));
    }

    private static Project add(Project project, FileKind kind, String name, Json.Obj json) {
        return project.with(ProjectFile.of(pathFor(project, kind, name), kind, json));
    }
}
