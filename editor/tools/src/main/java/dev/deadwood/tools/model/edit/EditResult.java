package dev.deadwood.tools.model.edit;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Selectable;
import java.util.List;

/** A tree after an edit, with what should now be selected. */
public record EditResult(Json.Obj json, List<Selectable> selection) {
    static EditResult selecting(Json.Obj json, List<Json.Obj> nodes) {
        return new EditResult(
                json,
                nodes.stream()
                        .<Selectable>map(node -> new Selectable.Node(node.text("id")))
                        .toList());
    }
}
