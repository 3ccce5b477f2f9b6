package dev.deadwood.tools.exchange;

import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.model.disk.FileHash;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder that is exported into. A hidden record there lists the files that each project wrote for each target, with their hashes, so that a later
 * export can remove those that it no longer makes, and can tell them from anyone else's.
 */
public final class ExportFolder {
    static final String RECORD = ".deadwood-export.json";

    private final Path folder;
    private final Export export;
    private final Json.Obj record;
    /** This export's part of the record. Another project's files in the same folder are not its to remove. */
    private final String section;

    /** {@code project} is the folder of the project that is exported. */
    public ExportFolder(Path folder, Export export, Path project) {
        section =
                export.format() + " of " + project.toAbsolutePath().normalize().getFileName();
        this.folder = folder;
        this.export = export;
        record = SourceFile.load(folder, RECORD, FileFormat.SETTINGS).json();
    }

    /** The files that the export would replace or remove, though no export wrote them or they have been changed since. */
    public List<String> foreignFiles() throws IOException {
        List<String> foreign = new ArrayList<>();
        for (String path : Stream.concat(export.files().keySet().stream(), stalePaths().stream())
                .sorted()
                .toList()) {
            Path file = ProjectFolder.resolve(folder, path);
            if (Files.isRegularFile(file) && !recordedHashes(path).contains(hashOf(Files.readAllBytes(file)))) {
                foreign.add(path);
            }
        }
        return foreign;
    }

    /**
     * Writes all the files or, if one cannot be written, none. Then removes those that the last export to this target wrote and
     * this one does not, and returns their paths. {@link #foreignFiles} are not spared.
     */
    public List<String> write() throws IOException {
        List<String> stale = stalePaths();
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        Map<String, Json> hashes = new HashMap<>();
        export.files().forEach((path, text) -> {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            contents.put(ProjectFolder.resolve(folder, path), bytes);
            hashes.put(path, Json.of(hashOf(bytes)));
        });
        // A game may reload as soon as its bundle changes, and then reads the sources, so the bundle is replaced last.
        Path bundle = ProjectFolder.resolve(folder, Bundle.FILE);
        Optional.ofNullable(contents.remove(bundle)).ifPresent(bytes -> contents.put(bundle, bytes));
        /* Stale files stay in the record until they are gone, so that a failure here leaves them to the next export. */
        Map<String, Json> withStale = new HashMap<>(written().members());
        withStale.putAll(hashes);
        contents.put(folder.resolve(RECORD), recordWith(withStale));
        AtomicFile.writeAll(contents);
        for (String path : stale) {
            remove(ProjectFolder.resolve(folder, path));
        }
        AtomicFile.write(folder.resolve(RECORD), recordWith(hashes));
        return stale;
    }

    /** The hashes of what the last export to this target wrote, by path. */
    private Json.Obj written() {
        return record.object("targets").object(section);
    }

    /** Where a file system ignores case, a renamed tree's new file is its old one. */
    private Set<String> recordedHashes(String path) {
        Json.Obj written = written();
        if (written.get(path) != null) {
            return Set.of(written.text(path));
        }
        return written.members().keySet().stream()
                .filter(path::equalsIgnoreCase)
                .map(written::text)
                .collect(Collectors.toSet());
    }

    /** The record is a file like any other, so a path in it counts only if it leads to a file within the folder. */
    private List<String> stalePaths() throws IOException {
        List<String> stale = new ArrayList<>();
        for (String path : written().members().keySet()) {
            if (!export.files().containsKey(path) && path.indexOf(0) < 0) {
                Path file = ProjectFolder.resolve(folder, path);
                if (Files.isRegularFile(file)
                        && file.toRealPath().startsWith(folder.toRealPath())
                        && !isWrittenAgain(path, file)) {
                    stale.add(path);
                }
            }
        }
        return stale;
    }

    private boolean isWrittenAgain(String path, Path file) throws IOException {
        for (String other : export.files().keySet()) {
            if (other.equalsIgnoreCase(path)) {
                Path otherFile = ProjectFolder.resolve(folder, other);
                return Files.exists(otherFile) && Files.isSameFile(file, otherFile);
            }
        }
        return false;
    }

    /** Removes a file, and the folders that this leaves empty. */
    private void remove(Path file) throws IOException {
        Files.delete(file);
        try {
            for (Path above = file.getParent();
                    above != null && !Files.isSameFile(above, folder);
                    above = above.getParent()) {
                if (Files.isSymbolicLink(above)) {
                    return;
                }
                Files.delete(above);
            }
        } catch (DirectoryNotEmptyException stillInUse) {
            // So are the folders above it.
        }
    }

    private byte[] recordWith(Map<String, Json> hashes) {
        Json.Obj targets = record.object("targets").with(section, new Json.Obj(hashes));
        Json.Obj json = Json.Obj.EMPTY.with("format", Field.FORMAT_VERSION).with("targets", targets);
        return JsonWriter.canonical(json, KeyOrder.SORTED).getBytes(StandardCharsets.UTF_8);
    }

    /** Line endings do not count, since git may change them in a checkout of the game. */
    private static String hashOf(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
        return FileHash.of(text.getBytes(StandardCharsets.ISO_8859_1));
    }
}
