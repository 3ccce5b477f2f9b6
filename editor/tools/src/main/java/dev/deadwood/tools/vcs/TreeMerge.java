package dev.deadwood.tools.vcs;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Merges trees by node id: first which nodes live, then where each stands, and last their order and fields. */
final class TreeMerge {
    /** Where a new node was before. */
    private static final FlatTree.Place UNPLACED = new FlatTree.Place(FlatTree.FILE, "");

    private final Versions<FlatTree> trees;
    private final ConflictResolution resolution;

    /** Where each node that lives stands. */
    private final Map<String, FlatTree.Place> places = new LinkedHashMap<>();

    private final Map<FlatTree.Place, Set<String>> members = new HashMap<>();

    private final Map<Versions.Side, Map<FlatTree.Place, Set<String>>> reordered = new EnumMap<>(Versions.Side.class);

    private TreeMerge(Versions<FlatTree> trees, ConflictResolution resolution) {
        this.trees = trees;
        this.resolution = resolution;
    }

    static Json.Obj of(Versions<Json.Obj> files, ConflictResolution resolution) {
        TreeMerge merge = new TreeMerge(
                new Versions<>(files.base(), files.ours(), FreshIds.theirs(files)).map(FlatTree::new), resolution);
        merge.living().forEach(merge::place);
        merge.rescueTheUnreachable();
        merge.places.forEach((key, place) -> merge.membersOf(place).add(key));
        List.copyOf(merge.members.keySet()).stream()
                .filter(FlatTree.Place::holdsOne)
                .forEach(merge::leaveOne);
        return merge.build(FlatTree.FILE);
    }

    private Set<String> living() {
        Set<String> living = new LinkedHashSet<>();
        for (Versions.Side side : Versions.Side.values()) {
            FlatTree tree = trees.of(side);
            Predicate<String> deleted =
                    key -> trees.base().has(key) && !trees.of(side.other()).has(key);
            for (String key : tree.branch(FlatTree.FILE).subList(1, tree.fields.size())) {
                if (!deleted.test(key)) {
                    living.add(key);
                } else if (!deleted.test(tree.placeOf(key).parent())) {
                    List<String> gone = withAllBelow(key, tree, deleted);
                    List<String> touched =
                            gone.stream().filter(each -> isTouched(each, tree)).toList();
                    touched.forEach(each -> resolution.conflicts.add(
                            tree.name(each) + " was changed in " + side + " and removed in " + side.other()));
                    boolean reordered = isReordered(key, side);
                    if (reordered) {
                        resolution.conflicts.add(
                                tree.name(key) + " was reordered in " + side + " and removed in " + side.other());
                    }
                    if ((reordered || !touched.isEmpty()) && side == resolution.winner) {
                        living.addAll(gone);
                    }
                }
            }
        }
        return living;
    }

    private static List<String> withAllBelow(String top, FlatTree tree, Predicate<String> wanted) {
        List<String> all = new ArrayList<>(List.of(top));
        for (int i = 0; i < all.size(); i++) {
            tree.below(all.get(i)).stream().filter(wanted).forEach(all::add);
        }
        return all;
    }

    /** Whether a side edited or moved an old node, or added to or reordered what is under it. */
    private boolean isTouched(String key, FlatTree tree) {
        FlatTree base = trees.base();
        return !tree.meaning(key).equals(base.meaning(key))
                || !tree.below(key)
                        .equals(base.below(key).stream()
                                .filter(new HashSet<>(tree.below(key))::contains)
                                .toList())
                || !tree.placeOf(key).equals(base.placeOf(key));
    }

    /** Whether a side left a node under its old parent, but at another position among its siblings. Detached branches have no order. */
    private boolean isReordered(String key, Versions.Side side) {
        FlatTree tree = trees.of(side);
        if (!tree.has(key) || tree.placeOf(key).equals(FlatTree.DETACHED)) {
            return false;
        }
        return reordered
                .computeIfAbsent(side, none -> new HashMap<>())
                .computeIfAbsent(
                        tree.placeOf(key),
                        place -> new Reordering<>(trees.base().at(place), tree.at(place)).possiblyMoved())
                .contains(key);
    }

    /** Whether a side took an old node out of its place. One that it only wrapped in new nodes still has its position there. */
    private boolean isTakenAway(String key, Versions.Side side) {
        FlatTree tree = trees.of(side);
        if (!tree.has(key) || !trees.base().has(key)) {
            return false;
        }
        String top = key;
        while (!trees.base().has(tree.placeOf(top).parent())) {
            top = tree.placeOf(top).parent();
        }
        return !tree.placeOf(top).equals(trees.base().placeOf(key));
    }

    private void place(String key) {
        Versions<FlatTree.Place> was = lookUp(key, tree -> tree.places, UNPLACED);
        for (Versions.Side side : Versions.Side.values()) {
            if (isTakenAway(key, side.other()) && isReordered(key, side)) {
                resolution.conflicts.add(nameOf(key) + " was reordered in " + side + " and moved to "
                        + trees.of(side.other()).where(was.of(side.other())) + " in " + side.other());
                places.put(key, was.of(resolution.winner));
                return;
            }
        }
        places.put(
                key,
                resolution.settle(
                        was,
                        () -> nameOf(key) + " was moved to " + trees.ours().where(was.ours()) + " in ours and to "
                                + trees.theirs().where(was.theirs()) + " in theirs"));
    }

    /** A node is cut off if it was put under one that is gone, or if each side put one of two under the other. */
    private void rescueTheUnreachable() {
        FlatTree winner = trees.of(resolution.winner);
        Set<String> reached = new HashSet<>(Set.of(FlatTree.FILE));
        for (String key : winner.fields.keySet()) {
            if (places.containsKey(key) && !reaches(key, reached)) {
                resolution.conflicts.add(nameOf(key) + " cannot stand where both ours and theirs would have it");
                places.put(
                        key, reached.contains(winner.placeOf(key).parent()) ? winner.placeOf(key) : FlatTree.DETACHED);
                reached.add(key);
            }
        }
        List<String> lost =
                places.keySet().stream().filter(key -> !reaches(key, reached)).toList();
        lost.forEach(places::remove);
    }

    private boolean reaches(String key, Set<String> reached) {
        Set<String> trail = new HashSet<>();
        for (String at = key;
                !reached.contains(at);
                at = requireNonNull(places.get(at)).parent()) {
            if (!places.containsKey(at) || !trail.add(at)) {
                return false;
            }
        }
        reached.addAll(trail);
        return true;
    }

    /** Where there is room for one node, the loser's is detached. */
    private void leaveOne(FlatTree.Place place) {
        for (String key : List.copyOf(membersOf(place))) {
            if (membersOf(place).size() > 1
                    && !trees.of(resolution.winner).at(place).contains(key)) {
                resolution.conflicts.add("ours and theirs each put another node at "
                        + (trees.ours().has(place.parent()) ? trees.ours() : trees.theirs()).where(place));
                membersOf(place).remove(key);
                membersOf(FlatTree.DETACHED).add(key);
                places.put(key, FlatTree.DETACHED);
            }
        }
    }

    private Json.Obj build(String key) {
        Json.Obj node = new JsonMerge(resolution, nameOf(key))
                .object(lookUp(key, tree -> tree.fields, Json.Obj.EMPTY), Pointer.TOP);
        for (FlatTree.Place place : FlatTree.placesIn(key)) {
            Set<String> ordered = new LinkedHashSet<>(OrderMerge.order(
                    trees.map(tree -> standIns(tree, place)), resolution, key.isEmpty() ? "the file" : nameOf(key)));
            ordered.addAll(membersOf(place));
            List<Json> built = new ArrayList<>();
            for (String child : ordered) {
                built.add(build(child));
            }
            if (!built.isEmpty()) {
                node = node.with(place.field(), place.holdsOne() ? built.get(0) : Json.of(built));
            }
        }
        return node;
    }

    /** A version's nodes in a place, as the nodes that are there now. If ours wrapped B in W, their A B C reads A W C; if ours dissolved B, it reads A, B's children, C. */
    private List<String> standIns(FlatTree tree, FlatTree.Place place) {
        Set<String> there = new HashSet<>(tree.at(place));
        Set<String> found = new LinkedHashSet<>();
        for (String key : tree.at(place)) {
            String top = key;
            while (places.containsKey(top) && !membersOf(place).contains(top)) {
                top = requireNonNull(places.get(top)).parent();
            }
            if (!places.containsKey(key)) {
                tree.branch(key).stream().filter(membersOf(place)::contains).forEach(found::add);
            } else if (places.containsKey(top) && (top.equals(key) || !there.contains(top))) {
                found.add(top);
            }
        }
        return List.copyOf(found);
    }

    private Set<String> membersOf(FlatTree.Place place) {
        return members.computeIfAbsent(place, none -> new LinkedHashSet<>());
    }

    /** A side that lacks a living node has no say about it. {@code blank} is what a new one started from. */
    private <T> Versions<T> lookUp(String key, Function<FlatTree, Map<String, T>> part, T blank) {
        T base = part.apply(trees.base()).getOrDefault(key, blank);
        return trees.map(tree -> part.apply(tree).getOrDefault(key, base));
    }

    private String nameOf(String key) {
        return (trees.ours().has(key) ? trees.ours() : trees.theirs()).name(key);
    }
}
