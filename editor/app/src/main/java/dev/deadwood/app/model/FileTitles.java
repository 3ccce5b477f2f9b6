package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import java.util.List;

/** What tabs and lists call files. */
public final class FileTitles {
    private FileTitles() {}

    public static String name(String path, FileFormat kind) {
        return kind.equals(FileFormat.SETTINGS) ? tr("Project settings") : kind.nameOf(path);
    }

    /** The word for a kind of file. */
    public static String kind(FileFormat kind) {
        return Texts.template(kind.name());
    }

    /** The word that tells a file from others of its name: its kind, or else its folder. It is empty if the name is its alone. */
    public static String qualifier(SourceProject project, SourceFile file) {
        if (BuiltInTrees.nameAt(file.path()).isPresent()) {
            return tr("library");
        }
        String name = file.name();
        List<SourceFile> namesakes = project.files().stream()
                .filter(other ->
                        !other.path().equals(file.path()) && other.name().equalsIgnoreCase(name))
                .toList();
        if (namesakes.stream().anyMatch(other -> other.kind().equals(file.kind()))) {
            return ProjectPaths.parent(file.path()) + "/";
        }
        return namesakes.isEmpty() ? "" : kind(file.kind());
    }
}
