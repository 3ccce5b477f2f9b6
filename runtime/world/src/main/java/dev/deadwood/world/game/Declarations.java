package dev.deadwood.world.game;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds where a project's game declarations are written. */
public final class Declarations {
    private Declarations() {}

    /** The entries of one list, such as {@code nodes}, in all of the files, by name. Of two with one name, the first counts. */
    public static Map<String, Cursor> of(SourceProject project, String list, Problems problems) {
        Map<String, Cursor> entries = new LinkedHashMap<>();
        for (SourceFile file : project.files(FileFormat.NODES)) {
            Source source = file.source();
            if (source != null) {
                source.root(problems)
                        .at(list)
                        .items()
                        .forEach(entry -> entries.putIfAbsent(entry.at("name").text(), entry));
            }
        }
        return entries;
    }
}
