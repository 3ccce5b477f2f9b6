package dev.deadwood.tools.model.disk;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.project.ProjectFolder;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Hands out names that every file system takes as one distinct file, whatever a designer has called things. */
public final class FileNames {
    private static final int LONGEST = 50;
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}/\\\\:*?\"<>|]|^[.\\s=]|[.\\s]$");
    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private final Set<String> taken = new HashSet<>();

    /** {@link #safe}, with a number after it if that has been taken. */
    public String take(String name) {
        String free = safe(name);
        for (int number = 2; !taken.add(free.toLowerCase(Locale.ROOT)); number++) {
            free = safe(name) + number;
        }
        return free;
    }

    public static String safe(String name) {
        String plain = UNSAFE.matcher(name.substring(0, Math.min(name.length(), LONGEST)))
                .replaceAll("_");
        return plain.isEmpty() || DEVICE.matcher(plain).matches() ? "_" + plain : plain;
    }

    /** A file's name, under any locale. */
    public static String nameOf(Path file) {
        return ProjectFolder.pathIn(requireNonNullElse(file.toAbsolutePath().getParent(), file), file.toAbsolutePath());
    }

    /** A file's name without its ending. */
    public static String stemOf(Path file) {
        return nameOf(file).replaceFirst("\\.[^.]*$", "");
    }

    /** A file's ending, in lower case and without the dot. */
    public static String endingOf(Path file) {
        return nameOf(file).replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT);
    }
}
