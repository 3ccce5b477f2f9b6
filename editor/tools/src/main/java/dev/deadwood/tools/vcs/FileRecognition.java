package dev.deadwood.tools.vcs;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds out whether the files that git hands over are Deadwood's, and of which kind. */
public final class FileRecognition {
    private FileRecognition() {}

    /** The kind that a file's real name says; none if its content shows that another program uses the same ending. */
    public static Optional<FileFormat> byName(String path, List<byte[]> versions) {
        return FileFormat.find(path.replaceFirst(".*[/\\\\]", ""), ProjectCheck.KINDS)
                .filter(kind -> versions.stream().allMatch(bytes -> mayBeOf(kind, bytes)));
    }

    /** The kind of a file that may be a copy under any name. If the name says nothing, it is the first kind with all of the file's keys. */
    public static Optional<FileFormat> byNameOrContent(String path, List<byte[]> versions) {
        return byName(path, versions).or(() -> {
            Set<String> keys = keysOf(versions);
            return ProjectCheck.KINDS.stream()
                    .filter(kind -> !keys.isEmpty() && kind.schema().leading().containsAll(keys))
                    .findFirst();
        });
    }

    /** The top-level keys of the versions that can be read. */
    private static Set<String> keysOf(List<byte[]> versions) {
        return versions.stream()
                .flatMap(bytes -> SourceFile.read("", FileFormat.TREE, bytes).json().members().keySet().stream())
                .filter(key -> !key.equals(Field.SCHEMA))
                .collect(Collectors.toSet());
    }

    /** A file of ours is an object with a format number and a field of its kind, or with no other fields than its kind's. */
    private static boolean mayBeOf(FileFormat kind, byte[] bytes) {
        if (new String(bytes, StandardCharsets.UTF_8).stripLeading().startsWith("[")) {
            return false;
        }
        Set<String> keys = new HashSet<>(keysOf(List.of(bytes)));
        boolean hasFormat = keys.remove("format");
        List<String> fields = kind.schema().leading();
        return fields.containsAll(keys) || (hasFormat && !Collections.disjoint(keys, fields));
    }
}
