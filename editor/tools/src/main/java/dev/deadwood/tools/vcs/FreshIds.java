package dev.deadwood.tools.vcs;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two people may give the same id to two new nodes. This gives theirs another, unless they are alike and in the same place, or both made the whole file. */
final class FreshIds {
    private final Map<String, String> renamed = new HashMap<>();

    private FreshIds(Versions<FlatTree> trees) {
        FlatTree ours = trees.ours();
        FlatTree theirs = trees.theirs();
        Set<String> taken = Stream.of(trees.base(), ours, theirs)
                .flatMap(tree -> tree.fields.values().stream())
                .map(node -> node.text("id"))
                .collect(Collectors.toSet());
        theirs.fields.forEach((key, node) -> {
            if (!trees.base().has(key) && ours.has(key) && trees.base().fields.size() > 1) {
                String parent = requireNonNull(
                                theirs.fields.get(theirs.placeOf(key).parent()))
                        .text("id");
                boolean same = ours.placeOf(key).equals(theirs.placeOf(key))
                        && !renamed.containsKey(parent)
                        && (ours.meaning(key).equals(theirs.meaning(key))
                                || (ours.name(key).equals(theirs.name(key))
                                        && ours.before(key).equals(theirs.before(key))));
                if (!same) {
                    renamed.put(node.text("id"), Documents.unique(node.text("id"), id -> !taken.add(id)));
                }
            }
        });
    }

    /** Their file, with the new ids. */
    static Json.Obj theirs(Versions<Json.Obj> files) {
        FreshIds ids = new FreshIds(files.map(FlatTree::new));
        return ids.renamed.isEmpty() ? files.theirs() : (Json.Obj) ids.rename("", files.theirs());
    }

    private Json rename(String key, Json value) {
        if (value instanceof Json.Obj object
                && !key.equals("args")
                && !key.equals("blackboard")
                && !key.equals("imported")) {
            return new Json.Obj(object.members().entrySet().stream()
                    .collect(
                            Collectors.toMap(Map.Entry::getKey, member -> rename(member.getKey(), member.getValue()))));
        }
        if (value instanceof Json.Arr array) {
            return Json.of(array.items().stream().map(item -> rename(key, item)).toList());
        }
        return value instanceof Json.Str id && key.matches("id|to|within")
                ? Json.of(renamed.getOrDefault(id.value(), id.value()))
                : value;
    }
}
