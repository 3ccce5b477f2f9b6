package dev.deadwood.tools.analysis.odds;

import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What one creature became.
 *
 * @param marks those of its equipment, each as its slot and the mark
 * @param mount the name of the creature that it rides; empty for none
 * @param drops how many of each item it dropped when it was killed
 */
public record Outcome(
        String creature,
        Map<String, Object> variables,
        Map<String, Double> attributes,
        Map<GearSlot, String> equipment,
        List<String> marks,
        String mount,
        Map<String, Integer> drops,
        int experience) {
    private static final KeyOrder ORDER = new KeyOrder() {
        @Override
        public List<String> leading() {
            return List.of("creature", "variables", "attributes", "equipment", "mount");
        }
    };

    /** One line of JSON about what it spawned as. */
    public String spawnLine() {
        return JsonWriter.compact(
                Json.Obj.EMPTY
                        .with("creature", creature)
                        .with("variables", object(variables))
                        .with("attributes", object(attributes))
                        .with("equipment", object(equipment))
                        .with("mount", mount.isEmpty() ? Json.Null.NULL : Json.of(mount)),
                ORDER);
    }

    /** One line of JSON about what it dropped. */
    public String lootLine() {
        return JsonWriter.compact(
                Json.Obj.EMPTY
                        .with("creature", creature)
                        .with("drops", object(drops))
                        .with("experience", experience),
                ORDER);
    }

    private static Json object(Map<?, ?> members) {
        return new Json.Obj(members.entrySet().stream()
                .collect(Collectors.toMap(each -> each.getKey().toString(), each -> Values.toJson(each.getValue()))));
    }
}
