package dev.deadwood.tools.vcs;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How places and values read in a report. */
final class ChangeText {
    private static final int LONGEST = 80;
    private static final int LEAD = 20;

    private ChangeText() {}

    /** The step to an item of a list, which counts from 1. */
    static String item(int index) {
        return "#" + (index + 1);
    }

    /** A node's arguments stand beside its other fields. */
    static String place(String owner, Pointer at) {
        String path = at.steps().stream().dropWhile("args"::equals).collect(Collectors.joining(" "));
        return owner.isEmpty() || path.isEmpty() ? owner + path : path + " of " + owner;
    }

    /** A long value is cut down to where it differs from the one beside it. */
    static String value(@Nullable Json value, @Nullable Json beside) {
        int[] text = (value == null ? "nothing" : value.toString()).codePoints().toArray();
        int difference = beside == null
                ? 0
                : Arrays.mismatch(text, beside.toString().codePoints().toArray());
        int from = difference < LONGEST - LEAD ? 0 : difference - LEAD;
        int length = Math.min(LONGEST, text.length - from);
        return (from > 0 ? "…" : "") + new String(text, from, length) + (from + length < text.length ? "…" : "");
    }
}
