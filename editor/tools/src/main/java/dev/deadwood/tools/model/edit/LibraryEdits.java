package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.reference.Renames;

/** Copies a tree of the library into a project, where it can be changed. */
public final class LibraryEdits {
    private LibraryEdits() {}

    /** A name that no tree of the project has. */
    public static String freeName(SourceProject project, LibraryTree tree) {
        return Documents.unique(
                tree.shortName(),
                name -> project.files(FileFormat.TREE).stream()
                        .anyMatch(file -> file.name().equalsIgnoreCase(name)));
    }

    public static SourceProject copy(SourceProject project, LibraryTree tree, String name) {
        Renames.checkFileName(project, FileFormat.TREE, name);

        return project.with(SourceFile.of(
                NewFiles.pathFor(project, FileFormat.TREE, name),
                FileFormat.TREE,
                tree.tree().json()));
    }

    /** Has the subtree node with this handle, in the file at {@code path}, run another tree. */
    public static SourceProject redirect(SourceProject project, String path, String handle, String tree) {
        return new Draft(project, path)
                .outline()
                .find(handle)
                .map(call -> Documents.change(
                        project,
                        path,
                        json -> call.pointer().at("args").at("tree").set(json, Json.of(tree))))
                .orElse(project);
    }
}
