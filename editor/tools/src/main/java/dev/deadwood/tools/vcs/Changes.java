package dev.deadwood.tools.vcs;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how a file changed, in a designer's terms. How it is spelt, and where things are drawn, are no changes. */
public final class Changes {
    private final List<String> lines = new ArrayList<>();

    private Changes() {}

    /** A line for each change. */
    public static List<String> between(SourceFile before, SourceFile after) {
        Changes changes = new Changes();
        Json.Obj old = before.json().without("format");
        Json.Obj now = after.json().without("format");
        if (FlatTree.canCompareById(before) && FlatTree.canCompareById(after)) {
            changes.trees(new FlatTree(old), new FlatTree(now));
        } else {
            changes.values("", Pointer.TOP, old, now);
        }
        return changes.lines;
    }

    private void trees(FlatTree before, FlatTree after) {
        for (String key : after.fields.keySet()) {
            if (!before.has(key)) {
                branch("added", key, after, before, " to ");
                continue;
            }
            if (!key.equals(FlatTree.FILE) && !after.placeOf(key).equals(before.placeOf(key))) {
                lines.add("moved " + after.name(key) + " from " + before.where(before.placeOf(key)) + " to "
                        + after.where(after.placeOf(key)));
            }
            values(after.name(key), Pointer.TOP, before.meaning(key), after.meaning(key));
            FlatTree.placesIn(key).forEach(place -> order(place, before, after));
        }
        before.fields.keySet().stream()
                .filter(key -> !after.has(key))
                .forEach(key -> branch("removed", key, before, after, " from "));
    }

    /** A whole branch is one change, told at its top. */
    private void branch(String verb, String key, FlatTree tree, FlatTree without, String preposition) {
        if (without.has(tree.placeOf(key).parent())) {
            List<String> inside = tree.branch(key).stream()
                    .skip(1)
                    .filter(each -> !without.has(each))
                    .toList();
            String some = inside.stream().limit(5).map(tree::name).collect(Collectors.joining(", "));
            String more = inside.size() > 5 ? " and " + (inside.size() - 5) + " more" : "";
            lines.add(verb + " " + tree.name(key) + preposition + tree.where(tree.placeOf(key))
                    + (inside.isEmpty() ? "" : ", with " + some + more));
        }
    }

    private void order(FlatTree.Place place, FlatTree before, FlatTree after) {
        moves(before.at(place), after.at(place), after::name, " under " + after.where(place));
    }

    /** The fewest moves that explain a new order. */
    private <T> void moves(List<T> before, List<T> after, Function<T, String> name, String where) {
        Map<T, Integer> from = positions(before);
        Map<T, Integer> to = positions(after);
        for (T moved : new Reordering<>(before, after).fewestMoved()) {
            lines.add("moved " + name.apply(moved) + " from place " + from.get(moved) + " to " + to.get(moved) + where);
        }
    }

    /** The position of each element, counted from 1. */
    private static <T> Map<T, Integer> positions(List<T> elements) {
        Map<T, Integer> positions = new HashMap<>();
        elements.forEach(element -> positions.put(element, positions.size() + 1));
        return positions;
    }

    private void values(String owner, Pointer at, @Nullable Json before, @Nullable Json after) {
        if (Objects.equals(before, after)) {
            return;
        }
        switch (at.steps().isEmpty()
                ? MergeGranularity.FIELDS
                : MergeGranularity.of(at, !owner.isEmpty(), before, after)) {
            case LAYOUT -> {}
            case FIELDS ->
                Stream.of(before, after)
                        .flatMap(each -> MergeGranularity.fields(each).members().keySet().stream())
                        .sorted()
                        .distinct()
                        .forEach(key -> values(
                                owner,
                                at.at(key),
                                MergeGranularity.fields(before).get(key),
                                MergeGranularity.fields(after).get(key)));
            case ITEMS -> items(owner, at, MergeGranularity.items(before), MergeGranularity.items(after));
            case TILES -> tiles(MergeGranularity.tiles(before), MergeGranularity.tiles(after));
            case WHOLE -> lines.add(describe(ChangeText.place(owner, at), before, after));
        }
    }

    private static String describe(String place, @Nullable Json before, @Nullable Json after) {
        if (before == null) {
            return "set " + place + " to " + ChangeText.value(after, null);
        }
        if (after == null) {
            return "removed " + place + ", which was " + ChangeText.value(before, null);
        }
        return "changed " + place + " from " + ChangeText.value(before, after) + " to "
                + ChangeText.value(after, before);
    }

    private void items(String owner, Pointer at, List<Json> before, List<Json> after) {
        ListMatch match = new ListMatch(before, after, new ItemIdentity(at.last()));
        /* An old item goes by its old index, and a new one by a number that no old item has. */
        List<Integer> order = new ArrayList<>();
        for (int now = 0; now < after.size(); now++) {
            Pointer place = at.at(ChangeText.item(now));
            if (match.origin(now) == ListMatch.NONE) {
                lines.add("added " + ChangeText.place(owner, place) + ": " + ChangeText.value(after.get(now), null));
                order.add(before.size() + now);
            } else {
                values(owner, place, before.get(match.origin(now)), after.get(now));
                order.add(match.origin(now));
            }
        }
        for (int old = 0; old < before.size(); old++) {
            if (match.successor(old) == ListMatch.NONE) {
                lines.add(describe(ChangeText.place(owner, at.at(ChangeText.item(old))), before.get(old), null));
            }
        }
        moves(
                IntStream.range(0, before.size()).boxed().toList(),
                order,
                old -> ChangeText.value(after.get(match.successor(old)), null),
                " in " + ChangeText.place(owner, at));
    }

    private void tiles(List<int[]> before, List<int[]> after) {
        if (!MergeGranularity.widths(before).equals(MergeGranularity.widths(after))) {
            lines.add("resized the map to "
                    + MergeGranularity.widths(after).stream().reduce(0, Math::max) + " by " + after.size());
            return;
        }
        for (int y = 0; y < before.size(); y++) {
            int[] old = before.get(y);
            int[] now = after.get(y);
            String painted = IntStream.range(0, old.length)
                    .filter(x -> old[x] != now[x])
                    .mapToObj(String::valueOf)
                    .collect(Collectors.joining(", "));
            if (!painted.isEmpty()) {
                lines.add("painted tiles at y " + y + ", x " + painted);
            }
        }
    }
}
