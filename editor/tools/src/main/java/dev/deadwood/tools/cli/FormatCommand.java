package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.save.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood format}, which rewrites files in their canonical form. */
@Command(
        name = "format",
        description = "Rewrites files canonically. One with comments is skipped, since they would be lost.")
final class FormatCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A project's folder, or a file.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--check", description = "Change nothing, and exit with 1 if a file is not canonical.")
    private boolean checkOnly;

    @Override
    public Integer call() {
        int status = FINE;
        for (ProjectPath target : targets(paths)) {
            for (SourceFile file : target.files()) {
                status = Math.max(status, format(target, file));
            }
        }
        return status;
    }

    private int format(ProjectPath target, SourceFile file) {
        Source source = file.source();
        if (source == null) {
            return print(target.located(file.problems()), err());
        }
        String shown = target.shown(file.path());
        byte[] canonical = file.canonicalBytes();
        if (Arrays.equals(canonical, source.bytes())) {
            return FINE;
        }
        if (source.hasComments()) {
            out().println(shown + ": skipped: it has comments, which rewriting would drop. A \"note\" key is kept.");
            return FINE;
        }
        if (checkOnly) {
            /* Git gives a checkout on Windows these line endings, and takes them out again. */
            String text = new String(source.bytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
            if (Arrays.equals(canonical, text.getBytes(StandardCharsets.UTF_8))) {
                return FINE;
            }
            out().println(shown + ": not canonical");
            return PROBLEMS;
        }
        try {
            AtomicFile.write(ProjectFolder.resolve(target.folder(), file.path()), canonical);
            out().println(shown + ": formatted");
            return FINE;
        } catch (IOException failure) {
            err().println(shown + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
    }
}
