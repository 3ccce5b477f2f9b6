package dev.deadwood.app.model;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import org.jspecify.annotations.Nullable;

/**
 * One line of the project browser.
 *
 * @param id tells it from all other lines; a file that is shown below a creature is also shown in its folder
 * @param format the kind of file, for one of the project's own
 * @param detail the word at the right: the kind of file, or what it is to the creature above
 * @param broken whether it has an error or, for a folder, holds a file that has one
 */
public record BrowserRow(
        String id,
        String path,
        Kind kind,
        @Nullable FileFormat format,
        int depth,
        String title,
        String detail,
        Fold fold,
        boolean unsaved,
        boolean broken) {
    /** What a line stands for. */
    public enum Kind {
        FOLDER,
        FILE,
        /** A file that is listed below a creature that uses it. */
        PART,
        /** A file that Deadwood does not edit, such as a picture. */
        OTHER_FILE
    }

    /** Whether there are lines below it, and whether they show. */
    public enum Fold {
        NONE,
        CLOSED,
        OPEN
    }

    /** The folder that takes what is made or dropped on this line. */
    public String folder() {
        return kind == Kind.FOLDER ? path : ProjectPaths.parent(path);
    }
}
