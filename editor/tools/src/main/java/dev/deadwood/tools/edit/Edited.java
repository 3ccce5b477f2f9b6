package dev.deadwood.tools.edit;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.document.Item;
import java.util.List;

/** A tree after an edit, with what should now be selected. */
public record Edited(Json.Obj json, List<Item> selection) {
    static Edited selecting(Json.Obj json, List<Json.Obj> nodes) {
        return new Edited(
                json,
                nodes.stream().<Item>map(node -> new Item.Node(node.text("id"))).toList());
    }
}
