package dev.deadwood.app.diagram;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.edit.Draft;
import java.util.List;
import java.util.Set;

/** Tree files for tests of their diagrams, which need no window. */
final class Drafts {
    private static final String PATH = "t.tree.json";

    private Drafts() {}

    static Draft of(Json.Obj file) {
        return new Draft(SourceProject.of(List.of(SourceFile.of(PATH, FileFormat.TREE, file))), PATH);
    }

    /** A file with this root, written with a backquote for each double quote. */
    static Draft withRoot(String root) {
        return of(Json.Obj.EMPTY.with("root", JsonReader.parse(root.replace('`', '"'))));
    }

    /** The top canvas or, if the root is a machine, its canvas. */
    static Diagram diagram(Draft draft) {
        return Diagram.of(
                draft,
                draft.outline().root().filter(OutlineEntry::isMachine),
                Set.of(),
                0,
                new CardText(),
                new AutomaticPlaces(Runnable::run));
    }
}
