package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.vcs.Changes;
import dev.deadwood.tools.vcs.FileRecognition;
import dev.deadwood.tools.vcs.PlainText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deadwood diff}, which describes the changes between two versions. */
@Command(
        name = "diff",
        description = "Says what was added, removed, moved and changed between two versions of a file or project.")
final class DiffCommand extends BaseCommand {
    private static final String NO_CHANGE = "nothing changed but spelling or layout";
    /** What git gives, on every system, for the missing version of a file that was added or removed. */
    private static final String NO_FILE = "/dev/null";

    @Parameters(
            arity = "1..*",
            paramLabel = "OLD NEW",
            hideParamSyntax = true,
            description = "Two files, two projects, or the arguments that git gives a diff driver.")
    private List<String> arguments = new ArrayList<>();

    /** Git gives a path, then each version with its hash and mode, then any new name. For a file in conflict it gives only the path. */
    @Override
    public Integer call() {
        List<String> lines = switch (arguments.size()) {
            case 1 -> List.of(arguments.get(0) + ": there is only one version");
            case 2 -> typed(existing(Path.of(arguments.get(0))), existing(Path.of(arguments.get(1))));
            case 7 -> fromGit(arguments.get(0), arguments.get(1), arguments.get(4));
            case 9 ->
                Stream.concat(
                                Stream.of(arguments.get(0) + ": renamed to " + arguments.get(7)),
                                fromGit(arguments.get(7), arguments.get(1), arguments.get(4)).stream())
                        .toList();
            default -> throw wrongCall("Give two files or two projects.");
        };
        (lines.isEmpty() ? List.of(NO_CHANGE) : lines).forEach(out()::println);
        return FINE;
    }

    private List<String> typed(Path before, Path after) {
        if (!Files.isDirectory(before) || !Files.isDirectory(after)) {
            List<byte[]> versions = List.of(ForeignFiles.read(before), ForeignFiles.read(after));
            Optional<FileFormat> kind = FileRecognition.byNameOrContent(after.toString(), versions);
            if (kind.isEmpty()) {
                return textChanges(after.toString(), versions);
            }
            return changes(
                    after.toString(),
                    Optional.of(SourceFile.read(before.toString(), kind.get(), versions.get(0))),
                    Optional.of(SourceFile.read(after.toString(), kind.get(), versions.get(1))));
        }
        SourceProject old = ProjectCheck.load(projectFolder(before));
        SourceProject now = ProjectCheck.load(projectFolder(after));
        return Stream.of(old, now)
                .flatMap(project -> project.files().stream())
                .map(SourceFile::path)
                .distinct()
                .sorted()
                .flatMap(path -> changes(path, old.file(path), now.file(path)).stream())
                .toList();
    }

    /** Git would stop at a driver that fails, and show no later file. */
    private static List<String> fromGit(String name, String before, String after) {
        try {
            List<byte[]> versions = List.of(bytesOf(before), bytesOf(after));
            Optional<FileFormat> kind = FileRecognition.byName(name, versions);
            if (kind.isEmpty()) {
                return textChanges(name, versions);
            }
            List<String> lines = changes(
                    name,
                    before.equals(NO_FILE)
                            ? Optional.empty()
                            : Optional.of(SourceFile.read(name, kind.get(), versions.get(0))),
                    after.equals(NO_FILE)
                            ? Optional.empty()
                            : Optional.of(SourceFile.read(name, kind.get(), versions.get(1))));
            return lines.isEmpty() ? List.of(name + ": " + NO_CHANGE) : lines;
        } catch (ProblemException unreadable) {
            return unreadable.problems().stream().map(Problem::toString).toList();
        }
    }

    private static byte[] bytesOf(String file) {
        return file.equals(NO_FILE) ? new byte[0] : ForeignFiles.read(Path.of(file));
    }

    /** A file that is not Deadwood's gets a unified diff. */
    private static List<String> textChanges(String name, List<byte[]> versions) {
        return Stream.concat(
                        Stream.of("--- a/" + name, "+++ b/" + name),
                        PlainText.diff(versions.get(0), versions.get(1)).stream())
                .toList();
    }

    private static List<String> changes(String name, Optional<SourceFile> before, Optional<SourceFile> after) {
        if (before.isEmpty() || after.isEmpty()) {
            return List.of(name + (before.isEmpty() ? ": added" : ": removed"));
        }
        Problems problems = new Problems();
        problems.addAll(before.get().problems());
        problems.addAll(after.get().problems());
        problems.throwIfErrors();
        return Changes.between(before.get(), after.get()).stream()
                .map(line -> name + ": " + line)
                .toList();
    }
}
