package dev.deadwood.tools.exchange.minecraft;

import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;

/** Minecraft's loot tables within entries. It has no draws without repeats, so those are spelled out as a table for each outcome. */
final class NestedTables {
    /** The most entries that one pool may be spelled out to. */
    private static final int MOST_ENTRIES = 2000;

    private NestedTables() {}

    /** A pool that draws one of these. */
    static Json.Obj once(List<Json.Obj> entries) {
        return Json.Obj.EMPTY.with("rolls", 1).with("entries", Json.of(entries));
    }

    /** An entry that rolls these pools. */
    static Json.Obj inline(List<Json.Obj> pools) {
        return Predicates.typed("loot_table").with("value", Json.Obj.EMPTY.with("pools", Json.of(pools)));
    }

    static boolean canDraw(int entries, int rolls) {
        double orders = 1;
        for (int i = 0; i < Math.min(entries, rolls); i++) {
            orders *= entries - i;
        }
        return orders <= MOST_ENTRIES;
    }

    /** A pool that draws so many different entries. Each entry gives its own drop, and then draws from the rest. */
    static Json.Obj withoutRepeats(List<Json.Obj> entries, int rolls) {
        if (rolls < 2 || entries.size() < 2) {
            return once(entries).with("rolls", Math.min(1, rolls));
        }
        List<Json.Obj> outcomes = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            List<Json.Obj> rest = new ArrayList<>(entries);
            Json.Obj drawn = rest.remove(i);
            Json.Obj own = once(List.of(drawn.without("weight").without("conditions")));
            outcomes.add(inline(List.of(own, withoutRepeats(rest, rolls - 1)))
                    .with("weight", drawn.get("weight"))
                    .with("conditions", drawn.get("conditions")));
        }
        return once(outcomes);
    }
}
