package dev.deadwood.core.internal.project;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One file of a project.
 *
 * @param path below the project's folder, with forward slashes
 * @param source its content, or null if it cannot be used at all
 * @param problems why it cannot be used
 * @param words if it cannot be used, the words in its text, which show what it may declare; null if even its text is unknown
 */
public record SourceFile(
        String path,
        FileFormat kind,
        @Nullable Source source,
        List<Problem> problems,
        @Nullable Set<String> words) {
    /** The largest file that is read. */
    public static final int MAX_BYTES = 32 << 20;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}_]+");

    /** A document made in memory. */
    public static SourceFile of(String path, FileFormat kind, Json.Obj json) {
        Json.Obj versioned = json.get("format") == null ? json.with("format", Field.FORMAT_VERSION) : json;
        return new SourceFile(path, kind, Source.of(path, versioned, kind.schema()), List.of(), Set.of());
    }

    public static SourceFile read(String path, FileFormat kind, byte[] bytes) {
        Problems problems = new Problems();
        try {
            Source source = Source.read(path, bytes);
            Json written = source.json().get("format");
            if (written == null || written.equals(Json.of(Field.FORMAT_VERSION))) {
                return new SourceFile(path, kind, source, List.of(), Set.of());
            }
            Cursor format = source.root(problems).at("format");
            format.error(
                    say(
                            "This file has format {0}, but this Deadwood reads only format {1}.",
                            String.valueOf(format.value()), Field.FORMAT_VERSION),
                    Field.FORMAT.number(source.json()) > Field.FORMAT_VERSION
                            ? say("Open it with a newer Deadwood.")
                            : say("Write it as \"format\": 1."));
        } catch (ProblemException unreadable) {
            problems.addAll(unreadable.problems());
        }
        return new SourceFile(path, kind, null, problems.list(), wordsOf(new String(bytes, StandardCharsets.UTF_8)));
    }

    /** Reads the file at {@code path} below {@code folder}. */
    public static SourceFile load(Path folder, String path, FileFormat kind) {
        try {
            Path file = ProjectFolder.resolve(folder, path);
            return Files.size(file) > MAX_BYTES
                    ? unusable(
                            path,
                            kind,
                            say("This file is larger than {0} MB.", MAX_BYTES >> 20),
                            say("Split it into smaller files."))
                    : read(path, kind, Files.readAllBytes(file));
        } catch (IOException | InvalidPathException e) {
            return unusable(
                    path,
                    kind,
                    say(
                            "This file cannot be read: {0}.",
                            e instanceof AccessDeniedException || e instanceof NoSuchFileException
                                    ? e.getClass().getSimpleName()
                                    : String.valueOf(e.getMessage())),
                    say("Check that it exists and that you may read it."));
        }
    }

    static SourceFile unusable(String path, FileFormat kind, Message message, Message hint) {
        return new SourceFile(path, kind, null, List.of(Problem.error(Place.of(path), message, hint)), null);
    }

    /** The name by which other files refer to it. */
    public String name() {
        return BuiltInTrees.nameAt(path).orElseGet(() -> kind.nameOf(path));
    }

    /** Its content; empty if it cannot be used. */
    public Json.Obj json() {
        return source == null ? Json.Obj.EMPTY : source.json();
    }

    /** Its content as it is saved. */
    public byte[] canonicalBytes() {
        return requireNonNull(of(path, kind, json()).source).bytes();
    }

    /** Whether it was written by a later version, whose content this one must not replace. */
    public boolean isFromNewerVersion() {
        return problems.stream().anyMatch(problem -> problem.place().pointer().equals("/format"));
    }

    /** Reports why it cannot be used, or else how it departs from its kind's fields, and gives a cursor at its top. */
    public Optional<Cursor> open(Problems report) {
        report.addAll(problems);
        Optional<Cursor> root = Optional.ofNullable(source).map(readable -> readable.root(report));
        root.ifPresent(file -> SchemaCheck.check(file, kind.schema()));
        return root;
    }

    /** Whether it cannot be used, and would otherwise perhaps have declared this name. With no text to go by, it may declare any. */
    boolean mayHide(String name) {
        return source == null && (words == null || name.equals(name()) || words.containsAll(wordsOf(name)));
    }

    private static Set<String> wordsOf(String text) {
        return BETWEEN_WORDS.splitAsStream(text).filter(word -> !word.isEmpty()).collect(Collectors.toSet());
    }
}
