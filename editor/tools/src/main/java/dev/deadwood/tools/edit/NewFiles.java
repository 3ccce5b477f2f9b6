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
    private static final List<String> CLOTHES = List.of("#4a78b8", "#c8563c", "#7a5fb8", "#d9a23b", "#3f9e8f", "#b8508f");

    private NewFiles() {}

    /** Where a new file goes: beside the others of its kind. */
    public static String pathFor(Project project, FileKind kind, String name) {
        return Renames.sibling(project.files(kind).stream().map(ProjectFile::path).findFirst().orElse(""), name + kind.suffix());
    }

    /** Adds a file. A creature gets the tree of its own name as its brain, which is made if need be. */
    public static Project create(Project project, FileKind kind, String name) {
        Renames.checkFileName(project, kind, name);
        Json.Obj json = Json.Obj.EMPTY;
        Project base = project;
        if (kind.equals(FileKind.TREE)) {
            json = json.with("root", new NodeMaker(new Draft(project, "")).make("idle"));
        } else if (kind.equals(FileKind.CREATURE)) {
            base = project.find(FileKind.TREE, name).isPresent() ? project : create(project, FileKind.TREE, name);
            json = json.with("brain", name).with("attributes", Json.Obj.EMPTY.with(Creature.MAX_HEALTH, 20))
                    .with("look", Json.Obj.EMPTY.with("clothes", CLOTHES.get(project.files(kind).size() % CLOTHES.size())));
        }
        return base.with(ProjectFile.of(pathFor(project, kind, name), kind, json));
    }
}
