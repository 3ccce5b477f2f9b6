package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Fingerprint;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.row.Row;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A hash of all that creatures' stats are computed from. While it stays the same, the stats in a save still hold. */
final class ContentFingerprint {
    private ContentFingerprint() {}

    static int of(Object value) {
        if (value instanceof Row row) {
            int hash = 0;
            for (Map.Entry<String, Object> column : new TreeMap<>(row.values()).entrySet()) {
                hash = RandomHash.mix(RandomHash.mix(hash, of(column.getKey())), of(column.getValue()));
            }
            return hash;
        }
        if (value instanceof List<?> items) {
            return items.stream().mapToInt(ContentFingerprint::of).reduce(items.size(), RandomHash::mix);
        }
        if (value instanceof Op op) {
            return Fingerprint.ofExpression(op);
        }
        if (value instanceof Double number) {
            return number.hashCode();
        }
        return value instanceof ProgramData ? 0 : RandomHash.number(Values.text(value));
    }
}
