package dev.deadwood.tools.exchange.foreign;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.json.Json;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The {@code imported} field of a node, a key, a tree or a declaration. It holds the other tool's attributes that mean nothing here,
 * under their own names, and these.
 */
public final class ImportedAttributes {
    /** What the other tool called it, where the name had to change. */
    public static final String NAME = "#name";

    /** Which of the other tool's forms it had. */
    public static final String FORM = "#form";

    /** The form of a node that only fills a place which the other tool left empty. */
    public static final String FILLER = "filler";

    /** How the name of a key begins if all trees share it. */
    public static final String GLOBAL = "@";

    private ImportedAttributes() {}

    /** How a port's value was spelt, where that is not how we would. */
    public static String spelling(String port) {
        return "=" + port;
    }

    public static Map<String, String> of(Json.Obj owner) {
        Json.Obj kept = owner.object(Field.IMPORTED.name());
        return kept.members().keySet().stream()
                .collect(Collectors.toMap(name -> name, kept::text, (first, second) -> first, TreeMap::new));
    }

    static Json.Obj addTo(Json.Obj owner, Map<String, String> kept) {
        return kept.isEmpty()
                ? owner
                : owner.with(
                        Field.IMPORTED.name(),
                        new Json.Obj(kept.entrySet().stream()
                                .collect(Collectors.toMap(Map.Entry::getKey, each -> Json.of(each.getValue())))));
    }
}
