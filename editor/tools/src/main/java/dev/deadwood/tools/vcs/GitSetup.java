package dev.deadwood.tools.vcs;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The attributes and the configuration that make git use Deadwood's diff and merge. */
public final class GitSetup {
    private static final String ATTRIBUTES = "text eol=lf merge=deadwood diff=deadwood";
    /** A line for the drivers whose pattern is too wide, or that lacks the line ending. */
    private static final Pattern INCOMPLETE =
            Pattern.compile("(\\*\\.\\*\\.json|deadwood\\.json)\\s+merge=deadwood\\s+diff=deadwood\\s*");

    private GitSetup() {}

    /** The lines of a {@code .gitattributes} file, with one for each of Deadwood's endings. The user's own are kept. */
    public static List<String> attributes(List<String> existing) {
        List<String> lines = new ArrayList<>(existing);
        lines.removeIf(INCOMPLETE.asMatchPredicate());
        for (FileFormat kind : ProjectCheck.KINDS) {
            String pattern = kind.equals(FileFormat.SETTINGS) ? kind.suffix() : "*" + kind.suffix();
            String line = pattern + " " + ATTRIBUTES;
            if (!lines.contains(line)) {
                lines.add(line);
            }
        }
        return lines;
    }

    /** The values for {@code git config}, by key. {@code program} is the command that starts Deadwood. */
    public static Map<String, String> configuration(List<String> program) {
        /* Git runs drivers through a POSIX shell on every system. */
        String command = program.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        return new TreeMap<>(Map.of(
                "merge.deadwood.name", "Deadwood's merge by node and field",
                "merge.deadwood.driver", command.replace("%", "%%") + " merge -- %O %A %B %P",
                "diff.deadwood.command", command + " diff --"));
    }
}
