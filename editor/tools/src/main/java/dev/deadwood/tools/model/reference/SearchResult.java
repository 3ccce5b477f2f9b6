package dev.deadwood.tools.model.reference;

import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.Pointer;
import java.util.stream.Stream;

/**
 * A search result.
 *
 * @param context the node or entry that holds it
 * @param text the field and its value
 */
public record SearchResult(String file, Pointer at, String context, String text) {
    static SearchResult of(SourceFile file, Pointer at) {
        String context = "";
        for (int depth = 1; depth < at.steps().size(); depth++) {
            Json.Obj owner = new Pointer(at.steps().subList(0, depth)).object(file.json());
            boolean named = owner.get("id") != null || owner.get("name") != null || owner.get("creature") != null;
            context = Stream.of("label", "name", "type", "creature")
                    .map(owner::text)
                    .filter(name -> named && !name.isEmpty())
                    .findFirst()
                    .orElse(context);
        }
        Json value = at.get(file.json());
        return new SearchResult(
                file.path(),
                at,
                context,
                value instanceof Json.Obj ? at.last() : at.last() + ": " + NodeTitle.value(value, Shape.Open.OPEN));
    }
}
