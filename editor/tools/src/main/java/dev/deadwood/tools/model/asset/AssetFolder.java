package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The pictures and sounds in a project's folder. Each file is decoded once, and again when it changes. Use it from one thread. */
public final class AssetFolder {
    /** The most memory that a project's pictures and sounds take together, once decoded. */
    private static final long MAX_TOTAL_BYTES = 256L << 20;

    private final Path folder;
    private final Map<Key, Entry> decoded = new HashMap<>();
    private final Set<Key> used = new HashSet<>();
    private final Map<AssetKind, List<String>> listings = new EnumMap<>(AssetKind.class);
    private long usedBytes;
    private Map<String, String> diskPaths = Map.of();

    private record Key(AssetKind kind, Path file) {}

    /** {@code content} is a picture, a sound, or the exception that says why it is neither. */
    private record Entry(List<Object> stamp, Object content) {}

    public AssetFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** The paths of a project's files of one kind, sorted. */
    public static List<String> list(Path folder, AssetKind kind) {
        return ProjectFolder.paths(folder).stream()
                .filter(kind::matches)
                .sorted()
                .toList();
    }

    /** Says where files are that have been moved in the editor, but not yet on disk. */
    void setDiskPaths(Map<String, String> byPath) {
        diskPaths = byPath;
    }

    public Picture picture(String path) throws AssetException {
        return (Picture) content(AssetKind.PICTURE, path);
    }

    Sound sound(String path) throws AssetException {
        return (Sound) content(AssetKind.SOUND, path);
    }

    /** Lets go of the files that were not asked for since the last call. */
    void forgetUnused() {
        decoded.keySet().retainAll(used);
        used.clear();
        listings.clear();
        usedBytes = 0;
    }

    /** A file's bytes, unless there are too many. */
    public static byte[] bytesOf(Path file, String name) throws AssetException {
        try {
            if (!Files.isRegularFile(file)) {
                throw new AssetException(
                        say("There is no file {0}.", name), say("Check that it exists and that you may read it."));
            }
            if (Files.size(file) > SourceFile.MAX_BYTES) {
                throw new AssetException(
                        say("{0} is larger than {1} MB.", name, SourceFile.MAX_BYTES >> 20), say("Use a smaller one."));
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw unreadable(name);
        }
    }

    private Object content(AssetKind kind, String path) throws AssetException {
        Key key = new Key(kind, locate(kind, path));
        if (usedBytes >= MAX_TOTAL_BYTES && !used.contains(key)) {
            throw new AssetException(
                    say(
                            "{0} is left out, since the project's pictures and sounds already take {1} MB of memory.",
                            path, MAX_TOTAL_BYTES >> 20),
                    say("Use fewer or smaller files."));
        }
        List<Object> stamp = stampOf(key.file(), path);
        Entry entry = decoded.get(key);
        if (entry == null || !entry.stamp().equals(stamp)) {
            entry = new Entry(stamp, decode(key, path));
            decoded.put(key, entry);
        }
        if (used.add(key)) {
            usedBytes += sizeOf(entry.content());
        }
        if (entry.content() instanceof AssetException unusable) {
            throw unusable;
        }
        return entry.content();
    }

    private Path locate(AssetKind kind, String path) throws AssetException {
        Path file;
        try {
            file = ProjectFolder.resolve(
                            folder, diskPaths.getOrDefault(path, path).replace('\\', '/'))
                    .normalize();
        } catch (InvalidPathException impossibleName) {
            throw missing(kind, path);
        }
        // A full path, even one into the project, would fail on a colleague's machine.
        if (!file.startsWith(folder) || path.matches("(?s)([/\\\\]|[A-Za-z]:).*")) {
            throw new AssetException(
                    say("{0} is not a path within the project.", path),
                    say("Copy the file into the project's folder, and give its path from there."));
        }
        if (!Files.isRegularFile(file)) {
            throw missing(kind, path);
        }
        return file;
    }

    private AssetException missing(AssetKind kind, String path) {
        List<String> present = listings.computeIfAbsent(kind, same -> list(folder, kind));
        String name = "/" + path.substring(path.lastIndexOf('/') + 1);
        Message hint = present.stream()
                .filter(other -> ("/" + other).endsWith(name))
                .findFirst()
                .or(() -> Hints.closest(path, present))
                .map(other -> say("Did you mean `{0}`?", other))
                .orElse(say("Put it in the project's folder, or name another."));
        return new AssetException(say("There is no file {0}.", path), hint);
    }

    private static Object decode(Key key, String path) {
        try {
            byte[] bytes = bytesOf(key.file(), path);
            return key.kind() == AssetKind.PICTURE ? PngFile.decode(bytes, path) : Sound.decode(bytes, path);
        } catch (AssetException unusable) {
            return unusable;
        }
    }

    private static List<Object> stampOf(Path file, String path) throws AssetException {
        try {
            return List.of(Files.size(file), Files.getLastModifiedTime(file), Files.isReadable(file));
        } catch (IOException failure) {
            throw unreadable(path);
        }
    }

    private static long sizeOf(Object content) {
        if (content instanceof Picture picture) {
            return (long) Integer.BYTES * picture.pixels().length;
        }
        return content instanceof Sound sound ? sound.samples().length : 0;
    }

    private static AssetException unreadable(String name) {
        return new AssetException(
                say("{0} cannot be read.", name), say("Check that it exists and that you may read it."));
    }
}
