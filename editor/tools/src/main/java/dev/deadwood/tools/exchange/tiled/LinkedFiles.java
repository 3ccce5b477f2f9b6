package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.disk.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the tilesets, templates and pictures that a Tiled file names. */
final class LinkedFiles {
    private static final int LONGEST_LINK = 1000;
    private static final List<String> ENDINGS = List.of("tsx", "tsj", "tx", "tj", "xml", "json");

    private LinkedFiles() {}

    /** The file that {@code at} names, relative to its own. It may not exist. A map from Windows may spell its name in another case. */
    static Path resolve(Element at, String link) {
        if (link.length() > LONGEST_LINK) {
            throw at.damaged(say("There is no file {0}.", Element.quoted(link)));
        }
        String path = link.replace('\\', '/');
        // Windows would sign in to that computer as soon as it is asked whether the file exists.
        if (path.startsWith("//")) {
            throw ForeignFiles.refusal(
                    at.place,
                    say("{0} is on another computer, so it is not read.", Element.quoted(link)),
                    say("Copy it into the map's folder, and use that copy in Tiled."));
        }
        try {
            Path owner = Path.of(at.place.file());
            Path file = ProjectFolder.resolve(requireNonNullElse(owner.getParent(), Path.of("")), path)
                    .normalize();
            return inAnyCase(file);
        } catch (InvalidPathException impossibleName) {
            throw at.damaged(say("There is no file {0}.", Element.quoted(link)));
        }
    }

    /** As {@link #resolve}, for a tileset or a template, without which the map cannot be read. */
    static Path existing(Element at, String link) {
        Path file = resolve(at, link);
        if (!ENDINGS.contains(FileNames.endingOf(file))) {
            throw at.damaged(say("{0} is not the name of a Tiled file.", Element.quoted(link)));
        }
        if (!Files.isRegularFile(file)) {
            throw ForeignFiles.refusal(
                    at.place,
                    say("There is no file {0}.", file.toString()),
                    say("Keep the map's tilesets and templates where Tiled finds them."));
        }
        return file;
    }

    private static Path inAnyCase(Path file) {
        if (file.getFileName() == null || Files.exists(file)) {
            return file;
        }
        Path folder = inAnyCase(requireNonNullElse(file.getParent(), Path.of("")));
        String name = file.getFileName().toString();
        try (Stream<Path> siblings = Files.list(folder)) {
            return siblings.filter(sibling -> name.equalsIgnoreCase(String.valueOf(sibling.getFileName())))
                    .sorted()
                    .findFirst()
                    .orElse(file);
        } catch (IOException noSuchFolder) {
            return file;
        }
    }
}
