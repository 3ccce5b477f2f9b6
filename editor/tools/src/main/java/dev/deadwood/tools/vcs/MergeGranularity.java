package dev.deadwood.tools.vcs;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How finely two values at a place are compared. */
enum MergeGranularity {
    /** Where something is drawn, which is no change and no conflict. */
    LAYOUT,
    FIELDS,
    ITEMS,
    /** A map's rows, which are told apart by their numbers and compared tile by tile. */
    TILES,
    WHOLE;

    /** {@code inNode} says whether the place is within a node, and not within the file. */
    static MergeGranularity of(Pointer at, boolean inNode, @Nullable Json one, @Nullable Json other) {
        List<String> steps = at.steps();
        if (FlatTree.LAYOUT.contains(at.last())
                && (inNode ? steps.size() == 1 : steps.get(0).equals("comments"))) {
            return LAYOUT;
        }
        if (!inNode && steps.equals(List.of("tiles"))) {
            return TILES;
        }
        MergeGranularity first = one == null && at.isDroppedWhenEmpty() ? of(other) : of(one);
        MergeGranularity second = other == null && at.isDroppedWhenEmpty() ? first : of(other);
        return first == second ? first : WHOLE;
    }

    static Json.Obj fields(@Nullable Json value) {
        return value instanceof Json.Obj object ? object : Json.Obj.EMPTY;
    }

    static List<Json> items(@Nullable Json value) {
        return value instanceof Json.Arr array ? array.items() : List.of();
    }

    /** The characters of each row. */
    static List<int[]> tiles(@Nullable Json value) {
        return items(value).stream()
                .map(row -> (row instanceof Json.Str text ? text.value() : row.toString())
                        .codePoints()
                        .toArray())
                .toList();
    }

    static List<Integer> widths(List<int[]> tiles) {
        return tiles.stream().map(row -> row.length).toList();
    }

    /** A point is one value, though it is written as a list. */
    private static MergeGranularity of(@Nullable Json value) {
        if (value instanceof Json.Obj) {
            return FIELDS;
        }
        return value instanceof Json.Arr array && array.items().stream().noneMatch(Json.Num.class::isInstance)
                ? ITEMS
                : WHOLE;
    }
}
