package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Brings the creatures, places and routes of a map into a world. Each field takes Tiled's value if Tiled has changed it since the
 * last import, and otherwise keeps the world's.
 */
final class EntryMerge {
    private final Place place;
    private final Problems notes;

    EntryMerge(Place place, Problems notes) {
        this.place = place;
        this.notes = notes;
    }

    /** The entries that came from Tiled, by their id there. A copy that was made here comes after its original, and is left out. */
    static Map<Json, Json.Obj> byId(List<Json.Obj> entries) {
        Map<Json, Json.Obj> byId = new LinkedHashMap<>();
        for (Json.Obj entry : entries) {
            Optional.ofNullable(entry.get(WorldSchema.TILED_ID.name())).ifPresent(id -> byId.putIfAbsent(id, entry));
        }
        return byId;
    }

    /** The world with what has changed from the {@code earlier} import to the {@code latest}. */
    Json.Obj apply(Json.Obj world, Json.Obj earlier, Json.Obj latest) {
        Json.Obj merged = world;
        for (String list : List.of("creatures", "places", "routes")) {
            List<Json> entries = merge(world.list(list), byId(earlier.objects(list)), byId(latest.objects(list)));
            merged = merged.with(list, entries.isEmpty() ? null : Json.of(entries));
        }
        return followRenamedRoutes(world, merged);
    }

    private List<Json> merge(List<Json> own, Map<Json, Json.Obj> earlier, Map<Json, Json.Obj> latest) {
        List<Json> merged = new ArrayList<>();
        Set<Json> seen = new HashSet<>();
        for (Json item : own) {
            Json.Obj entry = item instanceof Json.Obj object ? object : Json.Obj.EMPTY;
            Json id = entry.get(WorldSchema.TILED_ID.name());
            if (id == null) {
                merged.add(item);
            } else if (!earlier.containsKey(id) || !seen.add(id)) {
                // It was copied here, from this world or another.
                merged.add(entry.without(WorldSchema.TILED_ID.name()));
            } else if (latest.containsKey(id)) {
                merged.add(mergeEntry(entry, earlier.get(id), latest.get(id)));
            } else if (!entry.equals(earlier.get(id))) {
                noteOverridden(say("{0} was changed here, but removed in Tiled.", titleOf(entry)));
            }
        }
        // What was deleted here stays deleted, unless Tiled has changed it.
        latest.forEach((id, entry) -> {
            if (!seen.contains(id) && !entry.equals(earlier.get(id))) {
                merged.add(entry);
            }
        });
        return merged;
    }

    private Json.Obj mergeEntry(Json.Obj own, Json.Obj earlier, Json.Obj latest) {
        boolean isAnotherCreature = !latest.text("creature").equals(earlier.text("creature"))
                && !latest.text("creature").equals(own.text("creature"));
        Json.Obj merged = mergeFields(own, earlier, latest, titleOf(latest));
        if (!isAnotherCreature) {
            return merged;
        }
        // What was set for the old creature's brain would be errors for the new one.
        for (String field : List.of("parameters", "variables", "rule")) {
            if (!Objects.equals(merged.get(field), latest.get(field))) {
                noteConflict(field, titleOf(latest));
                merged = merged.with(field, latest.get(field));
            }
        }
        return merged;
    }

    private Json.Obj mergeFields(Json.Obj own, Json.Obj earlier, Json.Obj latest, String title) {
        Set<String> fields = new TreeSet<>(earlier.members().keySet());
        fields.addAll(latest.members().keySet());
        Json.Obj merged = own;
        for (String field : fields) {
            Json before = earlier.get(field);
            Json now = latest.get(field);
            if (before instanceof Json.Obj || now instanceof Json.Obj) {
                Json.Obj inner = mergeFields(own.object(field), earlier.object(field), latest.object(field), title);
                merged = merged.with(field, inner.members().isEmpty() ? null : inner);
            } else if (!Objects.equals(before, now)) {
                if (!Objects.equals(own.get(field), before) && !Objects.equals(own.get(field), now)) {
                    noteConflict(field, title);
                }
                merged = merged.with(field, now);
            }
        }
        return merged;
    }

    /** A creature that was given a route here keeps it when Tiled renames the route. */
    private static Json.Obj followRenamedRoutes(Json.Obj before, Json.Obj merged) {
        Map<Json, Json.Obj> routes = byId(merged.objects("routes"));
        Map<String, String> renamed = new HashMap<>();
        byId(before.objects("routes"))
                .forEach((id, old) -> renamed.put(
                        old.text("name"), routes.getOrDefault(id, old).text("name")));
        merged.objects("routes").forEach(route -> renamed.remove(route.text("name")));
        return changeEach(merged, "creatures", creature -> {
            String name = renamed.get(creature.text("route"));
            return name == null ? creature : creature.with("route", name);
        });
    }

    /** The world with each entry of one of its lists changed. */
    static Json.Obj changeEach(Json.Obj world, String list, UnaryOperator<Json.Obj> change) {
        if (world.list(list).isEmpty()) {
            return world;
        }
        return world.with(
                list,
                Json.of(world.list(list).stream()
                        .map(item -> item instanceof Json.Obj entry ? change.apply(entry) : item)
                        .toList()));
    }

    /** What a message calls an entry. */
    static String titleOf(Json.Obj entry) {
        return Stream.of("label", "creature", "item", "tag", "name")
                .map(entry::text)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private void noteConflict(String field, String title) {
        noteOverridden(say("`{0}` of {1} was changed both here and in Tiled.", field, title));
    }

    private void noteOverridden(Message what) {
        notes.add(Problem.warning(place, what, say("Tiled's change is the one that is kept.")));
    }
}
