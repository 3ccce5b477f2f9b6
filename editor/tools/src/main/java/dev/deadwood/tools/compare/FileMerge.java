package dev.deadwood.tools.compare;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.check.ProjectCheck;
import dev.deadwood.tools.document.Pointer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Two people's versions of a file, merged.
 *
 * @param bytes the result. It has git's markers at each conflict, and keeping one side of all of them gives a whole file.
 * @param conflicts what each is about
 */
@SuppressWarnings("ArrayRecordComponent")
public record FileMerge(byte[] bytes, List<String> conflicts) {
    /** Merges a file by node id, field and list item or, if it is of no Deadwood kind, line by line. */
    public static FileMerge of(Optional<FileKind> kind, byte[] base, byte[] ours, byte[] theirs) {
        Versions<byte[]> bytes = new Versions<>(base, ours, theirs);
        Optional<Versions.Side> newest = bytes.map(ByteBuffer::wrap).newest();
        if (newest.isPresent()) {
            return new FileMerge(bytes.of(newest.get()), List.of());
        }
        if (kind.isEmpty()) {
            return PlainText.merge(bytes);
        }
        String path = kind.get().suffix();
        Versions<ProjectFile> files = new Versions<>(
                ProjectFile.read(path, kind.get(), base.length == 0 ? "{}".getBytes(StandardCharsets.UTF_8) : base),
                ProjectFile.read(path, kind.get(), ours),
                ProjectFile.read(path, kind.get(), theirs));
        List<String> unreadable = Stream.of(
                        whyUnreadable("base", files.base()),
                        whyUnreadable("ours", files.ours()),
                        whyUnreadable("theirs", files.theirs()))
                .flatMap(List::stream)
                .toList();
        if (!unreadable.isEmpty()) {
            return new FileMerge(PlainText.markDifferences(ours, theirs), unreadable);
        }
        return of(files, new Comments(bytes.map(each -> new String(each, StandardCharsets.UTF_8))));
    }

    private static List<String> whyUnreadable(String version, ProjectFile file) {
        return file.problems().stream()
                .map(problem -> version + " cannot be read, at its line "
                        + problem.place().line() + ": " + problem.message())
                .toList();
    }

    /** If there are conflicts, merges twice, with each side winning all of them in turn. The markers go where the two results differ. */
    private static FileMerge of(Versions<ProjectFile> files, Comments comments) {
        Function<ProjectFile, byte[]> text =
                file -> comments.addTo(new String(file.canonicalBytes(), StandardCharsets.UTF_8))
                        .getBytes(StandardCharsets.UTF_8);
        Verdicts forUs = new Verdicts(Versions.Side.OURS);
        ProjectFile ours = merged(files, forUs);
        if (forUs.conflicts.isEmpty()) {
            return new FileMerge(text.apply(ours), newErrors(files, ours));
        }
        Verdicts forThem = new Verdicts(Versions.Side.THEIRS);
        ProjectFile theirs = merged(files, forThem);
        return new FileMerge(
                PlainText.markDifferences(text.apply(ours), text.apply(theirs)),
                Stream.concat(forUs.conflicts.stream(), forThem.conflicts.stream())
                        .distinct()
                        .toList());
    }

    private static ProjectFile merged(Versions<ProjectFile> files, Verdicts verdicts) {
        Versions<Json.Obj> json = files.map(ProjectFile::json);
        boolean byId = Stream.of(files.base(), files.ours(), files.theirs()).allMatch(FlatTree::canCompareById);
        return ProjectFile.of(
                files.ours().path(),
                files.ours().kind(),
                byId ? TreeMerge.of(json, verdicts) : new JsonMerge(verdicts, "").object(json, Pointer.TOP));
    }

    /** Two edits may each be sound and still not go together, as when one removes a state and the other adds a way to it. */
    private static List<String> newErrors(Versions<ProjectFile> files, ProjectFile merged) {
        Function<ProjectFile, Stream<Problem>> errors = file -> ProjectCheck.problems(Project.of(
                        List.of(ProjectFile.of("this" + merged.kind().suffix(), merged.kind(), file.json()))))
                .stream()
                .filter(Problem::isError);
        Set<String> known = Stream.of(files.ours(), files.theirs())
                .flatMap(errors)
                .map(error -> error.message().toString())
                .collect(Collectors.toSet());
        return errors.apply(merged)
                .filter(error -> !known.contains(error.message().toString()))
                .map(error -> "both edits are in the file, but together they are wrong at "
                        + (error.place().node() == null
                                ? error.place().pointer()
                                : "`" + error.place().node() + "`") + ": " + error.message())
                .toList();
    }
}
