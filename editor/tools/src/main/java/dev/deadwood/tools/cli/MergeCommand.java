package dev.deadwood.tools.cli;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.vcs.FileMerge;
import dev.deadwood.tools.vcs.FileRecognition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deadwood merge}, the git merge driver. */
@Command(
        name = "merge",
        description = "Merges two people's versions of a file, by node id and field. It is a git merge driver.")
final class MergeCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both started from.")
    private Path base = Path.of("");

    @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which the result replaces.")
    private Path ours = Path.of("");

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    private Path theirs = Path.of("");

    @Parameters(
            index = "3",
            arity = "0..1",
            paramLabel = "NAME",
            description = "The file's real name, where OURS is a copy.")
    private @Nullable String name;

    @Override
    public Integer call() {
        String shown = requireNonNullElse(name, ours.toString());
        List<byte[]> versions = Stream.of(base, ours, theirs)
                .map(file -> ForeignFiles.read(existing(file)))
                .toList();
        Optional<FileFormat> kind = name == null
                ? FileRecognition.byNameOrContent(shown, versions)
                : FileRecognition.byName(name, versions);
        FileMerge merge = FileMerge.of(kind, versions.get(0), versions.get(1), versions.get(2));
        try {
            AtomicFile.write(ours, merge.bytes());
        } catch (IOException failure) {
            err().println(shown + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
        merge.conflicts().forEach(conflict -> err().println(shown + ": conflict: " + conflict));
        return merge.conflicts().isEmpty() ? FINE : PROBLEMS;
    }
}
