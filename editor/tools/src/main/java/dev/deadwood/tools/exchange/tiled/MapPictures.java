package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.asset.AssetCopies;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.AssetFolder;
import dev.deadwood.tools.model.asset.AssetKind;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.PngFile;
import dev.deadwood.tools.model.disk.FileHash;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives each picture that a map draws its path in the project, and collects those that must be copied there. */
final class MapPictures {
    private static final long MAX_TOTAL_PIXELS = 1L << 26;

    /** The bytes to write, by path. */
    final Map<String, byte[]> copies = new TreeMap<>();

    /** The hash that each copy had when it was made, by path. */
    final Map<String, Json> hashes = new TreeMap<>();

    private final Path project;
    private final String subfolder;
    private final Json.Obj earlierHashes;
    private final Problems notes;
    private final Map<Path, String> paths = new HashMap<>();
    private final Map<String, Picture> pictures = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Set<List<String>> keyedOut = new HashSet<>();
    private long pixels;

    MapPictures(Path project, String world, Json.Obj earlierHashes, Problems notes) {
        this.project = project;
        this.subfolder = "art/" + FileNames.safe(world);
        this.earlierHashes = earlierHashes;
        this.notes = notes;
    }

    /** The path of a picture in the project. One that cannot be read gets a warning, and a path where it can be put later. */
    String pathOf(TiledImage image) {
        Path file = image.file();
        if (file == null) {
            notes.add(Problem.warning(
                    image.place(),
                    say("A picture that is embedded in the map is not imported."),
                    say("Save it as a PNG file, and use that in Tiled.")));
            return subfolder + "/embedded.png";
        }
        String path = paths.computeIfAbsent(file.toAbsolutePath().normalize(), same -> add(file, image.place()));
        // Each transparent colour makes another picture in memory.
        if (!image.transparent().isEmpty() && keyedOut.add(List.of(path, image.transparent()))) {
            at(path).ifPresent(picture -> count(picture.pixels().length, file, image.place()));
        }
        return path;
    }

    Optional<Picture> at(String path) {
        return Optional.ofNullable(pictures.get(path));
    }

    private String add(Path file, Place place) {
        Optional<String> inside = AssetCopies.pathWithin(project, file);
        try {
            if (!AssetKind.PICTURE.matches(file.toString())) {
                // A map can name any file on the machine, and what is read here is copied into the project.
                throw PngFile.notOne(file.toString());
            }
            byte[] bytes = AssetFolder.bytesOf(file, file.toString());
            Picture picture = PngFile.decode(bytes, file.toString());
            count(Math.max(picture.pixels().length, bytes.length / Integer.BYTES), file, place);
            String path = inside.orElseGet(() -> copy(file, bytes, place));
            pictures.put(path, picture);
            return path;
        } catch (AssetException unusable) {
            notes.add(Problem.warning(place, unusable.reason(), unusable.hint()));
            return inside.orElseGet(() -> keepEarlierCopy(file));
        }
    }

    private void count(int morePixels, Path file, Place place) {
        pixels += morePixels;
        if (pixels > MAX_TOTAL_PIXELS) {
            throw ForeignFiles.refusal(
                    place,
                    say(
                            "With {0}, the map's pictures take more than {1} MB of memory.",
                            file.toString(), (MAX_TOTAL_PIXELS * Integer.BYTES) >> 20),
                    say("Use fewer or smaller files."));
        }
    }

    /** A copy that was repainted here is drawn until Tiled's picture changes, and is never overwritten. */
    private String copy(Path file, byte[] bytes, Place place) {
        Json hash = Json.of(FileHash.of(bytes));
        Optional<String> earlier = earlierCopy(file).filter(this::exists);
        if (earlier.isPresent() && hash.equals(earlierHashes.get(earlier.get()))) {
            return take(earlier.get(), hash);
        }
        String path = choose(file, free -> isOwnCopy(free) || AssetCopies.isFreeFor(project, free, bytes));
        if (earlier.isPresent() && !earlier.get().equals(path) && !isOwnCopy(earlier.get())) {
            notes.add(Problem.warning(
                    place,
                    say("{0} was changed both here and in Tiled.", earlier.get()),
                    say("Your picture is left as it is, and the world now draws {0}.", path)));
        }
        copies.put(path, bytes);
        return take(path, hash);
    }

    private String keepEarlierCopy(Path file) {
        String path = earlierCopy(file).orElseGet(() -> choose(file, any -> true));
        return take(path, earlierHashes.get(path));
    }

    /** Where the last import put this picture, which is past any other files of its name. */
    private Optional<String> earlierCopy(Path file) {
        Predicate<String> wasCopied = path -> earlierHashes.get(path) != null;
        return Optional.of(choose(file, wasCopied.or(path -> !exists(path)))).filter(wasCopied);
    }

    private String choose(Path file, Predicate<String> willDo) {
        return AssetCopies.choosePath(
                subfolder, file, free -> !taken.contains(free.toLowerCase(Locale.ROOT)) && willDo.test(free));
    }

    private String take(String path, @Nullable Json hash) {
        taken.add(path.toLowerCase(Locale.ROOT));
        if (hash != null) {
            hashes.put(path, hash);
        }
        return path;
    }

    private boolean exists(String path) {
        return Files.exists(ProjectFolder.resolve(project, path));
    }

    /** Whether the last import wrote this file, and nobody has changed it since. */
    private boolean isOwnCopy(String path) {
        try {
            return earlierHashes.get(path) != null
                    && earlierHashes
                            .text(path)
                            .equals(FileHash.of(AssetFolder.bytesOf(ProjectFolder.resolve(project, path), path)));
        } catch (AssetException gone) {
            return false;
        }
    }
}
