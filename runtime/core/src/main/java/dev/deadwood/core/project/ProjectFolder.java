package dev.deadwood.core.project;

import static dev.deadwood.core.problem.Message.say;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds a project's files on disk. */
public final class ProjectFolder {
    private ProjectFolder() {}

    public static boolean isProject(Path folder) {
        return Files.exists(folder.resolve(FileKind.SETTINGS.suffix()));
    }

    /** Reads the files of these kinds. Hidden files and folders, and projects within the project, are passed over. */
    public static List<ProjectFile> read(Path folder, List<FileKind> kinds) {
        if (!isProject(folder)) {
            return List.of(ProjectFile.unusable(
                    FileKind.SETTINGS.suffix(),
                    FileKind.SETTINGS,
                    say(
                            "{0} is not a Deadwood project.",
                            folder.toAbsolutePath().normalize()),
                    say("A project is a folder with a deadwood.json file; {\"format\": 1} is enough.")));
        }
        List<ProjectFile> files = new ArrayList<>();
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
                            String path = pathIn(folder, file);
                            FileKind.find(path, kinds)
                                    .filter(kind -> !isHidden(file))
                                    .ifPresent(kind -> files.add(ProjectFile.load(folder, path, kind)));
                            return FileVisitResult.CONTINUE;
                        }

                        /** A folder that cannot be listed, or a loop of links, holds nothing that can be used. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException e) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** The path of {@code file} as a project knows it. */
    public static String pathIn(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
