package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the files that are imported. */
public final class ForeignFiles {
    public static final String ITEMS = "trees";

    private static final Pattern LIST = Pattern.compile("(?s)\\ufeff?((?:\\s++|//[^\\n]*+|/\\*.*?\\*/)*+\\[)");

    private ForeignFiles() {}

    /** A file's bytes, or a {@link ProblemException} that says why not. */
    public static byte[] read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw refusal(
                        Place.of(file.toString()),
                        say("This is not a file."),
                        say("Check that it exists and that you may read it."));
            }
            if (Files.size(file) > SourceFile.MAX_BYTES) {
                throw refusal(
                        Place.of(file.toString()),
                        say("This file is larger than {0} MB.", SourceFile.MAX_BYTES >> 20),
                        say("Split it into smaller files."));
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw refusal(
                    Place.of(file.toString()),
                    say("This file cannot be read: {0}.", failure.getClass().getSimpleName()),
                    say("Check that it exists and that you may read it."));
        }
    }

    /** The top of a JSON file. If that is a list, it is given as the member {@link #ITEMS} of an object. */
    public static Cursor readJson(Path file, Problems notes) {
        byte[] bytes = read(file);
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.isBlank()) {
            throw refusal(
                    Place.of(file.toString()),
                    say("There is nothing to import."),
                    say("The file has no trees and no custom nodes."));
        }
        Matcher list = LIST.matcher(text);
        if (list.lookingAt()) {
            bytes = ("{\"" + ITEMS + "\":" + text.substring(list.start(1)) + "\n}").getBytes(StandardCharsets.UTF_8);
        }
        return Source.read(file.toString(), bytes).root(notes);
    }

    /**
     * Finds a file that another names by its path from the top of their project, which may be any folder above that one.
     * A path that is absolute or leads upwards is not followed.
     */
    public static Optional<Path> findNamedIn(Path file, String path) {
        String relative = path.replace('\\', '/');
        if (relative.startsWith("/")
                || relative.contains(":")
                || List.of(relative.split("/")).contains("..")) {
            return Optional.empty();
        }
        try {
            return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                    .map(folder -> folder.resolve(relative).normalize())
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException noFileHasThatName) {
            return Optional.empty();
        }
    }

    /** A JSON value as the text of a port. */
    public static String textOf(Cursor at) {
        return at.value() == null || at.value() instanceof Json.Str ? at.text() : String.valueOf(at.value());
    }

    public static ProblemException refusal(Place place, Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(place, message, hint)));
    }

    public static ProblemException tooDeep(Place place) {
        return refusal(
                place,
                say("The tree is more than {0} nodes deep here, counting through subtrees.", TreeCompiler.MAX_DEPTH),
                say("Flatten it."));
    }

    public static ProblemException tooMany(Place place) {
        return refusal(
                place,
                say("This file has more than {0} nodes.", TreeCompiler.MAX_NODES),
                say("Split it into smaller files."));
    }
}
