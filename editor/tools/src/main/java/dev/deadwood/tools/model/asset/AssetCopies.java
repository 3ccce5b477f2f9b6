package dev.deadwood.tools.model.asset;

import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.tools.model.disk.FileNames;
import dev.deadwood.tools.model.document.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/** Chooses where in a project a file from outside goes. */
public final class AssetCopies {
    private AssetCopies() {}

    /** The path by which a project knows a file, if the file is in its folder. */
    public static Optional<String> pathWithin(Path project, Path file) {
        Path folder = project.toAbsolutePath().normalize();
        Path whole = file.toAbsolutePath().normalize();
        return whole.startsWith(folder) ? Optional.of(ProjectFolder.pathIn(folder, whole)) : Optional.empty();
    }

    /** The first of {@code art/bat.png}, {@code art/bat2.png} and so on that will do. */
    public static String choosePath(String subfolder, Path file, Predicate<String> willDo) {
        String stem = subfolder + "/" + FileNames.safe(FileNames.stemOf(file));
        return Documents.unique(stem, taken -> !willDo.test(taken + ".png")) + ".png";
    }

    /** Whether writing these bytes to a path would lose nothing. */
    public static boolean isFreeFor(Path project, String path, byte[] bytes) {
        Path file = ProjectFolder.resolve(project, path);
        try {
            return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    || (Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
