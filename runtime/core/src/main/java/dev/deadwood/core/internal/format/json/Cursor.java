package dev.deadwood.core.internal.format.json;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place in a file, the value there if any, and the means to report a problem with it. */
public final class Cursor {
    private final Source source;
    private final Problems problems;
    private final @Nullable Cursor parent;
    private final String step;
    private final @Nullable Json value;
    private final @Nullable String node;

    /** Where members that this object lacks are looked for. */
    private @Nullable Cursor under;

    private Json.@Nullable Obj own;

    Cursor(
            Source source,
            Problems problems,
            @Nullable Cursor parent,
            String step,
            @Nullable Json value,
            @Nullable String node) {
        this.source = source;
        this.problems = problems;
        this.parent = parent;
        this.step = step;
        this.value = value == Json.Null.NULL ? null : value;
        this.node = node;
    }

    /** The value, or null if it is left out or written as {@code null}. */
    public @Nullable Json value() {
        return value;
    }

    public boolean isPresent() {
        return value != null;
    }

    /** The key or index that leads here. */
    public String key() {
        return step;
    }

    public String file() {
        return source.path();
    }

    /** The value if it is an object, else the empty object. */
    public Json.Obj object() {
        return value instanceof Json.Obj object ? object : Json.Obj.EMPTY;
    }

    /** The value if it is text, else the empty text. */
    public String text() {
        return value instanceof Json.Str text ? text.value() : "";
    }

    public Cursor at(String key) {
        if (under != null && under.at(key).isPresent() && requireNonNull(own).get(key) == null) {
            return under.at(key);
        }
        return new Cursor(source, problems, this, key, object().get(key), node);
    }

    /** An object's members, sorted by key. */
    public List<Cursor> members() {
        return object().members().keySet().stream().map(this::at).collect(toList());
    }

    /** An array's items. */
    public List<Cursor> items() {
        List<Json> items = value instanceof Json.Arr array ? array.items() : List.of();
        return IntStream.range(0, items.size())
                .mapToObj(i -> new Cursor(source, problems, this, String.valueOf(i), items.get(i), node))
                .collect(toList());
    }

    /** The same place, taken as a tree node: problems at or below it name its id. */
    public Cursor asNode() {
        String id = object().text("id");
        return new Cursor(source, problems, parent, step, value, id.isEmpty() ? null : id);
    }

    /** The same place, holding {@code fallback} if nothing is written there. */
    public Cursor orElse(@Nullable Json fallback) {
        return value != null ? this : new Cursor(source, problems, parent, step, fallback, node);
    }

    /** The object here laid over another: a member that it lacks is that one's, and has its place there. */
    public Cursor over(Cursor base) {
        Map<String, Json> merged = new HashMap<>(base.object().members());
        members().stream().filter(Cursor::isPresent).forEach(member -> merged.put(member.step, member.value));
        Cursor both = new Cursor(source, problems, parent, step, new Json.Obj(merged), node);
        both.under = base;
        both.own = object();
        return both;
    }

    /** The object here as a document of its own, whose problems are still placed in this file. */
    public Source asSource() {
        return source.part(this);
    }

    Cursor reportingTo(Problems other) {
        return new Cursor(source, other, parent, step, value, node);
    }

    /** The keys and indexes that lead here from the top of the file. */
    public List<String> steps() {
        Deque<String> steps = new ArrayDeque<>();
        for (Cursor at = this; at.parent != null; at = at.parent) {
            steps.addFirst(at.step);
        }
        return List.copyOf(steps);
    }

    public Place place() {
        List<String> steps = steps();
        Position position = source.locate(steps);
        String pointer = steps.stream()
                .map(each -> "/" + each.replace("~", "~0").replace("/", "~1"))
                .collect(Collectors.joining());
        return new Place(source.path(), position.line(), position.column(), pointer, node);
    }

    public void error(Message message, Message hint) {
        problems.add(Problem.error(place(), message, hint));
    }

    public void warning(Message message, Message hint) {
        problems.add(Problem.warning(place(), message, hint));
    }
}
