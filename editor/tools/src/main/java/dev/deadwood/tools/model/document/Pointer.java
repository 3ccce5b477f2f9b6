package dev.deadwood.tools.model.document;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The keys and indexes that lead to a value within a file. */
public record Pointer(List<String> steps) {
    public static final Pointer TOP = new Pointer(List.of());

    /** Fields that mean the same empty as left out, and so are left out. */
    private static final Set<String> DROPPED_WHEN_EMPTY = Set.of(
            "args",
            "children",
            "transitions",
            "detached",
            "comments",
            "blackboard",
            "parameters",
            "attributes",
            "body",
            "steering",
            "setup",
            "inputs",
            "expect",
            "measure",
            "look",
            "standIn",
            "area",
            "points",
            "variables",
            "modifiers",
            "ranges",
            "reactions",
            "sounds",
            "saved",
            "equipment",
            "slotChances",
            "constants",
            "formulas",
            "spawnActor",
            "spawnFx",
            "playSound",
            "spawnLoot",
            "waves",
            "creatures",
            "crowds",
            "spawners",
            "items",
            "places",
            "routes");

    public Pointer {
        steps = List.copyOf(steps);
    }

    public static Pointer of(String... steps) {
        return new Pointer(List.of(steps));
    }

    /** Reads the JSON Pointer of a {@link Place}. */
    public static Pointer parse(String pointer) {
        return new Pointer(Arrays.stream(pointer.split("/", -1))
                .skip(1)
                .map(step -> step.replace("~1", "/").replace("~0", "~"))
                .toList());
    }

    public Pointer at(String key) {
        String[] longer = steps.toArray(new String[steps.size() + 1]);
        longer[steps.size()] = key;
        return of(longer);
    }

    public Pointer at(int index) {
        return at(String.valueOf(index));
    }

    public Pointer parent() {
        return new Pointer(steps.subList(0, steps.size() - 1));
    }

    public String last() {
        return steps.isEmpty() ? "" : steps.get(steps.size() - 1);
    }

    /** Whether {@code other} is this place or one inside it. */
    public boolean holds(Pointer other) {
        return other.steps.size() >= steps.size()
                && other.steps.subList(0, steps.size()).equals(steps);
    }

    /** This place, below the top of a file. */
    public Cursor in(Cursor top) {
        Cursor at = top;
        for (String step : steps) {
            at = at.value() instanceof Json.Arr array
                            && index(step) >= 0
                            && index(step) < array.items().size()
                    ? at.items().get(index(step))
                    : at.at(step);
        }
        return at;
    }

    public @Nullable Json get(Json.Obj document) {
        Json value = document;
        for (String step : steps) {
            value = child(value, step);
        }
        return value;
    }

    /** The value if it is an object, else the empty object. */
    public Json.Obj object(Json.Obj document) {
        return get(document) instanceof Json.Obj object ? object : Json.Obj.EMPTY;
    }

    /** The value's items if it is an array, else none. */
    public List<Json> list(Json.Obj document) {
        return get(document) instanceof Json.Arr array ? array.items() : List.of();
    }

    /** The document with the value replaced or, given null, removed. Objects on the way are made as needed. */
    public Json.Obj set(Json.Obj document, @Nullable Json value) {
        return value == null && get(document) == null ? document : (Json.Obj) requireNonNull(set(document, 0, value));
    }

    public Json.Obj update(Json.Obj document, UnaryOperator<Json.Obj> change) {
        return set(document, change.apply(object(document)));
    }

    /** The document with items put into the array here, before {@code index} or at its end. */
    public Json.Obj insert(Json.Obj document, int index, List<? extends Json> items) {
        List<Json> all = new ArrayList<>(list(document));
        all.addAll(Math.min(index, all.size()), items);
        return items.isEmpty() ? document : set(document, Json.of(all));
    }

    public Json.Obj append(Json.Obj document, Json item) {
        return insert(document, Integer.MAX_VALUE, List.of(item));
    }

    private @Nullable Json set(@Nullable Json owner, int depth, @Nullable Json value) {
        if (depth == steps.size()) {
            return value;
        }
        String step = steps.get(depth);
        Json changed = set(child(owner, step), depth + 1, value);
        if (owner instanceof Json.Arr array
                && index(step) >= 0
                && index(step) < array.items().size()) {
            List<Json> items = new ArrayList<>(array.items());
            if (changed == null) {
                items.remove(index(step));
            } else {
                items.set(index(step), changed);
            }
            return Json.of(items);
        }
        boolean emptied = Json.Obj.EMPTY.equals(changed) || Json.of(List.of()).equals(changed);
        return (owner instanceof Json.Obj object ? object : Json.Obj.EMPTY)
                .with(step, emptied && isDroppedWhenEmpty(depth) ? null : changed);
    }

    /** Whether the field here means the same empty as left out. */
    public boolean isDroppedWhenEmpty() {
        return !steps.isEmpty() && isDroppedWhenEmpty(steps.size() - 1);
    }

    private boolean isDroppedWhenEmpty(int depth) {
        boolean named = depth > 0
                && Set.of("args", "parameters", "blackboard", "variables", "modifiers", "ranges", "saved", "constants")
                        .contains(steps.get(depth - 1));
        return !named && DROPPED_WHEN_EMPTY.contains(steps.get(depth));
    }

    private static @Nullable Json child(@Nullable Json owner, String step) {
        if (owner instanceof Json.Arr array) {
            return index(step) >= 0 && index(step) < array.items().size()
                    ? array.items().get(index(step))
                    : null;
        }
        return owner instanceof Json.Obj object ? object.get(step) : null;
    }

    private static int index(String step) {
        return !step.isEmpty() && step.length() < 10 && step.chars().allMatch(Character::isDigit)
                ? Integer.parseInt(step)
                : -1;
    }

    @Override
    public String toString() {
        return String.join("/", steps);
    }
}
