package dev.deadwood.core.internal.format.json;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The content of one file: its JSON object, and where each value is written. Immutable. */
public final class Source {
    private final String path;
    private final Json.Obj json;
    private final Supplier<byte[]> bytes;
    private final @Nullable Cursor within;
    private volatile @Nullable Position positions;

    private Source(String path, Json.Obj json, Supplier<byte[]> bytes, @Nullable Cursor within) {
        this.within = within;
        this.path = path;
        this.json = json;
        this.bytes = bytes;
    }

    /** Reads a file's bytes, or throws a {@link ProblemException} if they are not a JSON object. */
    public static Source read(String path, byte[] bytes) {
        JsonFileParser.Located root = JsonFileParser.read(path, bytes);
        if (!(root.value() instanceof Json.Obj object)) {
            throw new ProblemException(List.of(Problem.error(
                    Place.of(path),
                    say("This file does not hold a JSON object."),
                    say("Write at least {\"format\": 1}."))));
        }
        // Positions take more memory than the values do, and only a problem needs them.
        return new Source(path, object, bytes::clone, null);
    }

    /** A document made in memory. Its lines are those that it will have when saved, computed only if asked for. */
    public static Source of(String path, Json.Obj json, KeyOrder order) {
        return new Source(path, json, () -> JsonWriter.canonical(json, order).getBytes(StandardCharsets.UTF_8), null);
    }

    Source part(Cursor at) {
        return new Source(path, at.object(), bytes, at);
    }

    public String path() {
        return path;
    }

    public Json.Obj json() {
        return json;
    }

    /** The bytes that were read or, for a document made in memory, its canonical form. */
    public byte[] bytes() {
        return bytes.get();
    }

    public boolean hasComments() {
        return JsonFileParser.hasComments(bytes());
    }

    /** A cursor at the top of the file that reports to {@code problems}. */
    public Cursor root(Problems problems) {
        return within != null ? within.reportingTo(problems) : new Cursor(this, problems, null, "", json, null);
    }

    Position locate(List<String> steps) {
        Position known = positions;
        if (known == null) {
            try {
                known = JsonFileParser.read(path, bytes()).position();
            } catch (ProblemException nestedTooDeeply) {
                known = Position.START;
            }
            positions = known;
        }
        return known.follow(steps);
    }
}
