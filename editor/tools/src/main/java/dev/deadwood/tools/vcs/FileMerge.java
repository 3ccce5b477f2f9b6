package dev.deadwood.tools.vcs;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Pointer;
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
    public static FileMerge of(Optional<FileFormat> kind, byte[] base, byte[] ours, byte[] theirs) {
        Versions<byte[]> bytes = new Versions<>(base, ours, theirs);
        Optional<Versions.Side> newest = bytes.map(ByteBuffer::wrap).newest();
        if (newest.isPresent()) {
            return new FileMerge(bytes.of(newest.get()), List.of());
        }
        if (kind.isEmpty()) {
            return PlainText.merge(bytes);
        }
        String path = kind.get().suffix();
        Versions<SourceFile> files = new Versions<>(
                SourceFile.read(path, kind.get(), base.length == 0 ? "{}".getBytes(StandardCharsets.UTF_8) : base),
                SourceFile.read(path, kind.get(), ours),
                SourceFile.read(path, kind.get(), theirs));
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

    private static List<String> whyUnreadable(String version, SourceFile file) {
        return file.problems().stream()
                .map(problem -> version + " cannot be read, at its line "
                        + problem.place().line() + ": " + problem.message())
                .toList();
    }

    /** If there are conflicts, merges twice, with each side winning all of them in turn. The markers go where the two results differ. */
    private static FileMerge of(Versions<SourceFile> files, Comments comments) {
        Function<SourceFile, byte[]> text =
                file -> comments.addTo(new String(file.canonicalBytes(), StandardCharsets.UTF_8))
                        .getBytes(StandardCharsets.UTF_8);
        ConflictResolution forUs = new ConflictResolution(Versions.Side.OURS);
        SourceFile ours = merged(files, forUs);
        if (forUs.conflicts.isEmpty()) {
            return new FileMerge(text.apply(ours), newErrors(files, ours));
        }
        ConflictResolution forThem = new ConflictResolution(Versions.Side.THEIRS);
        SourceFile theirs = merged(files, forThem);
        return new FileMerge(
                PlainText.markDifferences(text.apply(ours), text.apply(theirs)),
                Stream.concat(forUs.conflicts.stream(), forThem.conflicts.stream())
                        .distinct()
                        .toList());
    }

    private static SourceFile merged(Versions<SourceFile> files, ConflictResolution resolution) {
        Versions<Json.Obj> json = files.map(SourceFile::json);
        boolean byId = Stream.of(files.base(), files.ours(), files.theirs()).allMatch(FlatTree::canCompareById);
        return SourceFile.of(
                files.ours().path(),
                files.ours().kind(),
                byId ? TreeMerge.of(json, resolution) : new JsonMerge(resolution, "").object(json, Pointer.TOP));
    }

    /** Two edits may each be sound and still not go together, as when one removes a state and the other adds a transition to it. */
    private static List<String> newErrors(Versions<SourceFile> files, SourceFile merged) {
        Function<SourceFile, Stream<Problem>> errors = file -> ProjectCheck.problems(SourceProject.of(
                        List.of(SourceFile.of("this" + merged.kind().suffix(), merged.kind(), file.json()))))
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
