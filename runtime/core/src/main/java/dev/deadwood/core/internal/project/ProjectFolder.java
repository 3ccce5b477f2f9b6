package dev.deadwood.core.internal.project;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds a project's files on disk. */
public final class ProjectFolder {
    private ProjectFolder() {}

    public static boolean isProject(Path folder) {
        return Files.exists(folder.resolve(FileFormat.SETTINGS.suffix()));
    }

    /** Reads the files of these kinds. Hidden files and folders, and projects within the project, are passed over. */
    public static List<SourceFile> read(Path folder, List<FileFormat> kinds) {
        return read(folder, kinds, warning -> {});
    }

    /** As above, with a warning for each folder that cannot be listed, and each file that is named almost as one of these kinds. */
    public static List<SourceFile> read(Path folder, List<FileFormat> kinds, Consumer<Problem> skipped) {
        if (!isProject(folder)) {
            return List.of(SourceFile.unusable(
                    FileFormat.SETTINGS.suffix(),
                    FileFormat.SETTINGS,
                    say(
                            "{0} is not a Deadwood project.",
                            folder.toAbsolutePath().normalize()),
                    say("A project is a folder with a deadwood.json file; {\"format\": 1} is enough.")));
        }
        return walk(folder, kinds, skipped);
    }

    /** As {@link #read}, for a folder that may be no project yet, or not be there at all. */
    public static List<SourceFile> readAny(Path folder, List<FileFormat> kinds) {
        return walk(folder, kinds, warning -> {});
    }

    /** The path of every file that belongs to the project, of whatever kind. */
    public static List<String> paths(Path folder) {
        return paths(folder, warning -> {});
    }

    private static List<SourceFile> walk(Path folder, List<FileFormat> kinds, Consumer<Problem> skipped) {
        List<SourceFile> files = new ArrayList<>();
        for (String path : paths(folder, skipped)) {
            FileFormat.find(path, kinds)
                    .ifPresentOrElse(
                            kind -> files.add(SourceFile.load(folder, path, kind)),
                            () -> MisnamedFiles.warning(path, kinds).ifPresent(skipped));
        }
        return files;
    }

    private static List<String> paths(Path folder, Consumer<Problem> skipped) {
        List<String> files = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
                            return below.equals(folder) || !(isHidden(below) || isProject(below))
                                    ? FileVisitResult.CONTINUE
                                    : FileVisitResult.SKIP_SUBTREE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (!isHidden(file)) {
                                files.add(pathIn(folder, file));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        /** A loop of links leads only to what has been read already. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            if (!(failure instanceof FileSystemLoopException) && !isHidden(file)) {
                                skipped.accept(Problem.warning(
                                        Place.of(pathIn(folder, file)),
                                        say("This folder cannot be read, so any files in it are left out."),
                                        say("Check that it exists and that you may read it.")));
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /**
     * The path of {@code file} as a project knows it. Under a locale that cannot spell a name, its text is lost but its URI still has its
     * bytes, which are taken as UTF-8.
     */
    public static String pathIn(Path folder, Path file) {
        String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
        return path.indexOf('\ufffd') < 0
                ? path
                : folder.toUri().relativize(file.toUri()).getPath().replaceFirst("/$", "");
    }

    /** The file that a project knows by {@code path}, under any locale. */
    public static Path resolve(Path folder, String path) {
        try {
            return folder.resolve(path);
        } catch (InvalidPathException unspellable) {
            if (File.separatorChar != '/' || path.indexOf(0) >= 0) {
                throw unspellable;
            }
            Path whole = Paths.get(URI.create("file:///" + percentEncoded(path).replaceFirst("^/+", "")));
            return path.startsWith("/") ? whole : folder.resolve(whole.subpath(0, whole.getNameCount()));
        }
    }

    private static String percentEncoded(String path) {
        StringBuilder encoded = new StringBuilder();
        for (byte each : path.getBytes(StandardCharsets.UTF_8)) {
            encoded.append(each == '/' ? "/" : String.format("%%%02X", each));
        }
        return encoded.toString();
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
