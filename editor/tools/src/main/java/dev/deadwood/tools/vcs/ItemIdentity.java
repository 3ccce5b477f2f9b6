package dev.deadwood.tools.vcs;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.List;
import java.util.Map;

/** Says which fields tell an item of a list from the others. */
final class ItemIdentity {
    /** The fields in which an item of any list may have a name. */
    private static final List<String> NAME_FIELDS = List.of("id", "name", "label");

    /** For each list, the fields that identify an item with no name. The first says what sort of thing the item is. */
    private static final Map<String, List<String>> KEY_FIELDS = Map.ofEntries(
            Map.entry("transitions", List.of("/to")),
            Map.entry("creatures", List.of("/creature", "/at")),
            Map.entry("crowds", List.of("/creature", "/area")),
            Map.entry("spawners", List.of("/rule", "/area")),
            Map.entry("items", List.of("/item", "/at")),
            Map.entry("places", List.of("/tag", "/at")),
            Map.entry("waves", List.of("/creature", "/at")),
            Map.entry("pools", List.of("/entries/0/item")),
            Map.entry("entries", List.of("/item")),
            Map.entry("spawnActor", List.of("/what")),
            Map.entry("spawnFx", List.of("/asset")),
            Map.entry("playSound", List.of("/asset")),
            Map.entry("spawnLoot", List.of("/table")),
            Map.entry("inputs", List.of("/do", "/at", "/who", "/key", "/creature", "/item", "/node")),
            Map.entry("expect", List.of("/that")));

    private final List<Pointer> keyFields;

    /** {@code list} is the name of the field that holds the list. */
    ItemIdentity(String list) {
        keyFields = KEY_FIELDS.getOrDefault(list, List.of()).stream()
                .map(Pointer::parse)
                .toList();
    }

    /** The item's name; empty if it has none. */
    static String name(Json item) {
        for (String field : NAME_FIELDS) {
            String name = MergeGranularity.fields(item).text(field);
            if (!name.isEmpty()) {
                return name;
            }
        }
        return "";
    }

    static Json.Obj withoutName(Json item) {
        Json.Obj fields = MergeGranularity.fields(item);
        for (String field : NAME_FIELDS) {
            fields = fields.without(field);
        }
        return fields;
    }

    /** The values of the item's identifying fields; empty if it has none of them. */
    List<Json> key(Json item) {
        if (!(item instanceof Json.Obj object)) {
            return List.of();
        }
        List<Json> values = keyFields.stream()
                .map(field -> requireNonNullElse(field.get(object), Json.Null.NULL))
                .toList();
        return values.stream().allMatch(Json.Null.NULL::equals) ? List.of() : values;
    }

    /** What sort of thing the item is, such as which creature. */
    Json kindOf(Json item) {
        return key(item).stream().findFirst().orElse(Json.Null.NULL);
    }
}
