package dev.deadwood.core.internal.compile.declaration;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.format.json.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The library of trees that every project can run as subtrees. Each is a resource, and is read when it is first named. */
public final class BuiltInTrees {
    /** How their names start. No file's name has a slash, so none of a project's trees can have one of them. */
    public static final String PREFIX = "library/";

    public static final List<String> NAMES = Stream.of(
                    "patrol",
                    "wander",
                    "flee",
                    "keepDistance",
                    "strafe",
                    "takeCover",
                    "investigate",
                    "search",
                    "surround",
                    "follow",
                    "dash",
                    "charge",
                    "explode",
                    "returnHome")
            .map(name -> PREFIX + name)
            .collect(toList());

    /** Their paths start with a hidden folder, in which a project has no files. */
    private static final String FOLDER = "." + PREFIX;

    private static final String SUFFIX = ".tree.json";
    private static final Map<String, Source> LOADED = new ConcurrentHashMap<>();

    private BuiltInTrees() {}

    public static Optional<Source> find(String name) {
        return NAMES.contains(name) ? Optional.of(LOADED.computeIfAbsent(name, BuiltInTrees::load)) : Optional.empty();
    }

    /** The name of the one at a path, if it is one of theirs. */
    public static Optional<String> nameAt(String path) {
        return path.startsWith(FOLDER)
                ? NAMES.stream().filter(name -> pathOf(name).equals(path)).findFirst()
                : Optional.empty();
    }

    public static String pathOf(String name) {
        return "." + name + SUFFIX;
    }

    private static Source load(String name) {
        // The path is absolute, since a shrinker may rename this class's package.
        try (InputStream in =
                requireNonNull(BuiltInTrees.class.getResourceAsStream("/dev/deadwood/" + name + SUFFIX), name)) {
            return Source.read(pathOf(name), Backports.readAllBytes(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
