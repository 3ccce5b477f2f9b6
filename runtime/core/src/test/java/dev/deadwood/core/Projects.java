package dev.deadwood.core;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Projects written inline. A backquote stands for a double quote. */
public final class Projects {
    private Projects() {}

    public static SourceProject of(String... pathsAndContents) {
        return SourceProject.read(files(pathsAndContents));
    }

    public static Map<String, byte[]> files(String... pathsAndContents) {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < pathsAndContents.length; i += 2) {
            files.put(
                    pathsAndContents[i],
                    pathsAndContents[i + 1].replace('`', '"').getBytes(StandardCharsets.UTF_8));
        }
        return files;
    }

    /** The problems of a project whose one tree has this root. */
    public static List<Problem> problemsOf(String root) {
        return of(
                        "t.tree.json",
                        "{`blackboard`: {`n`: {`type`: `number`}, `who`: {`type`: `entity`}}, `root`: " + root + "}")
                .problems();
    }
}
