package dev.deadwood.tools.analysis.check;

import dev.deadwood.core.problem.Problem;

/**
 * What was done about one error, so that the rest of a project could run.
 *
 * @param name what it was done to: the name of a file, or of an entry in a world or in the settings
 * @param cause the error to fix, which may be in another file that this one needs
 */
public record Workaround(Kind kind, String path, String name, Problem cause) {
    /** What can be done about an error. */
    public enum Kind {
        /** The file runs as it was before the edit that broke something. */
        OLD_VERSION,
        FILE_LEFT_OUT,
        /** One entry of the file is left out, such as a creature that is placed in a world. */
        ENTRY_LEFT_OUT
    }
}
