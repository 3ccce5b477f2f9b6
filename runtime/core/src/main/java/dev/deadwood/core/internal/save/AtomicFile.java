package dev.deadwood.core.internal.save;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.problem.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Replaces a file in one step. Whatever goes wrong, the old file or the new one is there, whole. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path file, byte[] bytes) throws IOException {
        writeAll(Map.of(file, bytes));
    }

    /** Replaces several files. All are written beside their places before the first is put in its own. */
    public static void writeAll(Map<Path, byte[]> files) throws IOException {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                Path target = prepare(file.getKey());
                Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
                drafts.put(draft, target);
                Files.write(
                        draft,
                        file.getValue(),
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.SYNC);
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            for (Path draft : drafts.keySet()) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** The file to replace, in a folder that exists. Through a link, that is the one that it points to. */
    private static Path prepare(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return target;
    }

    /** Why a write failed, in words for a person. */
    public static Message reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return say("you may not write there");
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return say("{0} is in the way", String.valueOf(inTheWay.getFile()));
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return say("{0}", reason == null ? failure.toString() : reason);
    }
}
