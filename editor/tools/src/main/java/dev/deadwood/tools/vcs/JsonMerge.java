package dev.deadwood.tools.vcs;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Merges objects field by field, and lists item by item. */
final class JsonMerge {
    private final ConflictResolution resolution;
    private final String owner;

    /** {@code owner} names the node whose fields these are, if they are a node's. */
    JsonMerge(ConflictResolution resolution, String owner) {
        this.resolution = resolution;
        this.owner = owner;
    }

    Json.Obj object(Versions<Json.Obj> objects, Pointer at) {
        Set<String> keys = new TreeSet<>(objects.ours().members().keySet());
        keys.addAll(objects.theirs().members().keySet());
        Map<String, Json> merged = new HashMap<>();
        for (String key : keys) {
            merged.compute(key, (same, none) -> value(objects.<@Nullable Json>map(each -> each.get(key)), at.at(key)));
        }
        return new Json.Obj(merged);
    }

    @Nullable
    Json value(Versions<@Nullable Json> values, Pointer at) {
        if (values.newest().isPresent() || isNewTile(values, at) || isReplacedNode(values, at)) {
            return whole(values, at);
        }
        return switch (MergeGranularity.of(at, !owner.isEmpty(), values.ours(), values.theirs())) {
            case LAYOUT -> values.ours();
            case FIELDS -> object(values.map(MergeGranularity::fields), at);
            case ITEMS -> ListMerge.of(values.map(MergeGranularity::items), at, this, resolution);
            case TILES -> tiles(values, at);
            case WHOLE -> whole(values, at);
        };
    }

    /** Takes one side's value as it is. If both changed it, that is a conflict. */
    @Nullable
    Json whole(Versions<@Nullable Json> values, Pointer at) {
        return resolution.settle(
                values,
                () -> describe(at) + " is " + ChangeText.value(values.ours(), values.theirs()) + " in ours and "
                        + ChangeText.value(values.theirs(), values.ours()) + " in theirs");
    }

    String describe(Pointer at) {
        return ChangeText.place(owner, at);
    }

    /** Two people who paint with new kinds of tile may give them the same character. */
    private static boolean isNewTile(Versions<@Nullable Json> values, Pointer at) {
        return values.base() == null && at.parent().steps().equals(List.of("legend"));
    }

    /** In a field that holds one node, another id means another node. */
    private static boolean isReplacedNode(Versions<@Nullable Json> values, Pointer at) {
        Versions<String> ids =
                values.map(value -> MergeGranularity.fields(value).text("id"));
        return Set.of("root", "onEnter", "onExit").contains(at.last())
                && !(ids.ours().equals(ids.base()) && ids.theirs().equals(ids.base()));
    }

    private @Nullable Json tiles(Versions<@Nullable Json> values, Pointer at) {
        Versions<List<int[]>> maps = values.map(MergeGranularity::tiles);
        Versions<List<Integer>> shapes = maps.map(MergeGranularity::widths);
        if (!shapes.ours().equals(shapes.base()) || !shapes.theirs().equals(shapes.base())) {
            return whole(values, at);
        }
        return Json.of(IntStream.range(0, maps.base().size())
                .mapToObj(y -> row(maps.map(rows -> rows.get(y)), y))
                .toList());
    }

    private Json row(Versions<int[]> rows, int y) {
        int[] tiles = IntStream.range(0, rows.base().length)
                .map(x -> resolution.settle(
                        rows.map(row -> row[x]), () -> "the tile at " + x + ", " + y + " was painted in two ways"))
                .toArray();
        return Json.of(new String(tiles, 0, tiles.length));
    }
}
