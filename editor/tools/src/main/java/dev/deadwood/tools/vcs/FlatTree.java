package dev.deadwood.tools.vcs;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A tree file taken apart: each node's own fields by its id, and who stands where. The file itself is the node {@link #FILE}. */
final class FlatTree {
    /** No node has this key, since each is its id and a suffix. */
    static final String FILE = "";

    /** Fields that only say where something is drawn. */
    static final Set<String> LAYOUT = Set.of("position", "anyStatePosition");

    static final Place DETACHED = new Place(FILE, "detached");

    /** In the file's order, parents first. */
    final Map<String, Json.Obj> fields = new LinkedHashMap<>();

    final Map<String, Place> places = new HashMap<>();
    private final Map<Place, List<String>> members = new HashMap<>();

    /** A field of a node that holds other nodes. */
    record Place(String parent, String field) {
        boolean holdsOne() {
            return !field.equals("children") && !field.equals("detached");
        }
    }

    /** How many nodes have each id. */
    private final Map<String, Integer> idCounts = new HashMap<>();

    private final Map<String, String> previousSiblings = new HashMap<>();

    FlatTree(Json.Obj file) {
        take(FILE, file);
    }

    /** Whether a file is a tree whose ids tell its nodes apart. A draft may have an id twice. */
    static boolean canCompareById(SourceFile file) {
        if (!file.kind().equals(FileFormat.TREE)) {
            return false;
        }
        FlatTree tree = new FlatTree(file.json());
        return tree.idCounts.size() == tree.places.size();
    }

    static List<Place> placesIn(String key) {
        return (key.equals(FILE) ? Stream.of("root", "detached") : Stream.of("onEnter", "children", "onExit"))
                .map(field -> new Place(key, field))
                .toList();
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    List<String> at(Place place) {
        return members.getOrDefault(place, List.of());
    }

    List<String> below(String key) {
        return placesIn(key).stream().flatMap(place -> at(place).stream()).toList();
    }

    /** A node and all below it. */
    List<String> branch(String top) {
        List<String> all = new ArrayList<>(List.of(top));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(below(all.get(i)));
        }
        return all;
    }

    /** The sibling before a node; {@link #FILE} for the first. */
    String before(String key) {
        return requireNonNull(previousSiblings.get(key));
    }

    Place placeOf(String key) {
        return requireNonNull(places.get(key));
    }

    /** What a node says, wherever it is drawn. */
    Json.Obj meaning(String key) {
        Json.Obj own = requireNonNull(fields.get(key));
        for (String field : LAYOUT) {
            own = own.without(field);
        }
        return own;
    }

    String name(String key) {
        TreeNode node = new TreeNode(requireNonNull(fields.get(key)));
        if (key.equals(FILE)) {
            return "";
        }
        return node.type() + (node.label().isEmpty() ? "" : " " + Json.of(node.label())) + " `" + node.id() + "`";
    }

    String where(Place place) {
        if (place.parent().equals(FILE)) {
            return place.holdsOne() ? "the root" : "the detached branches";
        }
        return (place.holdsOne() ? place.field() + " of " : "") + name(place.parent());
    }

    private void take(String key, Json.Obj node) {
        fields.put(key, node);
        Json.Obj own = node;
        for (Place place : placesIn(key)) {
            Json held = node.get(place.field());
            List<Json> items;
            if (held == null) {
                items = List.of();
            } else if (place.holdsOne()) {
                items = List.of(held);
            } else {
                items = MergeGranularity.items(held);
            }
            if (!items.isEmpty() && items.stream().allMatch(Json.Obj.class::isInstance)) {
                own = own.without(place.field());
                String previous = FILE;
                for (Json item : items) {
                    String id = ((Json.Obj) item).text("id");
                    String child = id + "#" + idCounts.merge(id, 1, Integer::sum);
                    places.put(child, place);
                    members.computeIfAbsent(place, none -> new ArrayList<>()).add(child);
                    previousSiblings.put(child, previous);
                    previous = child;
                    take(child, (Json.Obj) item);
                }
            }
        }
        fields.put(key, own);
    }
}
