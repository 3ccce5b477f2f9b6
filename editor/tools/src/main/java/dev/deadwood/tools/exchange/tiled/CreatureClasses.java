package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Which creature the class of a Tiled object names. */
final class CreatureClasses {
    private final Collection<String> names;
    private final Map<String, String> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> renamed = new HashMap<>();

    /** A creature that was renamed here since the {@code earlier} import still has its old name in Tiled. */
    CreatureClasses(SourceProject project, Json.Obj earlier, Json.Obj world) {
        names = project.library().names(Shape.Text.CREATURE_NAME);
        names.forEach(name -> inAnyCase.putIfAbsent(name, name));
        Map<Json, Json.Obj> placed = EntryMerge.byId(world.objects("creatures"));
        EntryMerge.byId(earlier.objects("creatures")).forEach((id, imported) -> {
            String before = imported.text("creature");
            String now = placed.getOrDefault(id, Json.Obj.EMPTY).text("creature");
            if (!inAnyCase.containsKey(before) && names.contains(now)) {
                renamed.put(before, now);
                inAnyCase.put(before, before);
            }
        });
    }

    /** The creature's name as imports record it, which for a renamed one is its old name. */
    Optional<String> find(String className) {
        return names.contains(className) ? Optional.of(className) : Optional.ofNullable(inAnyCase.get(className));
    }

    /** The name that a creature has in the project now. */
    String current(String name) {
        return renamed.getOrDefault(name, name);
    }

    Optional<Message> didYouMean(String className) {
        return Hints.didYouMean(className, names);
    }
}
