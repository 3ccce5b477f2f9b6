package dev.deadwood.tools.model.reference;

import dev.deadwood.core.internal.compile.declaration.DeclarationSchema;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Keeps the trees that are only stand-ins out of an export, since a game has the real code. */
public final class PreviewOnlyTrees {
    private PreviewOnlyTrees() {}

    /** The project without each tree that stands in for a node, unless a file that a game needs names it too. No declaration then names a tree. */
    public static SourceProject removeFrom(SourceProject project) {
        Set<String> previewOnly = project.library().vocabulary().nodes().values().stream()
                .map(type -> type.standIn().tree())
                .filter(tree -> !tree.isEmpty())
                .collect(Collectors.toCollection(HashSet::new));
        if (previewOnly.isEmpty()) {
            return project;
        }
        Predicate<SourceFile> isExported =
                file -> !file.kind().equals(FileFormat.TREE) || !previewOnly.contains(file.name());
        Deque<SourceFile> needed = project.files().stream()
                .filter(file ->
                        FileFormat.CORE.contains(file.kind()) && !file.kind().equals(FileFormat.NODES))
                .filter(isExported)
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!needed.isEmpty()) {
            for (Mention mention : Mentions.in(needed.remove(), project)) {
                String name = mention.symbol().name();
                if (mention.symbol().equals(Symbol.file(Shape.Text.TREE_NAME, name)) && previewOnly.remove(name)) {
                    project.find(FileFormat.TREE, name).ifPresent(needed::add);
                }
            }
        }
        return SourceProject.of(project.files().stream()
                .filter(isExported)
                .map(PreviewOnlyTrees::withoutTreeNames)
                .toList());
    }

    private static SourceFile withoutTreeNames(SourceFile file) {
        if (!file.kind().equals(FileFormat.NODES) || file.source() == null) {
            return file;
        }
        Json.Obj json = file.json();
        for (int i = 0; i < json.list("nodes").size(); i++) {
            Pointer standIn = Pointer.of("nodes").at(i).at("standIn");
            if (!DeclarationSchema.STAND_IN_TREE.text(standIn.object(json)).isEmpty()) {
                json = standIn.set(json, null);
            }
        }
        return SourceFile.of(file.path(), file.kind(), json);
    }
}
