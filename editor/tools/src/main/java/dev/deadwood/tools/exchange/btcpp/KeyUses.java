package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the trees do with one blackboard entry, under any of its names. Its type follows from that. */
final class KeyUses {
    /** Each can hold the values of those before it. */
    private static final List<Type> WIDENING = List.of(Type.BOOL, Type.NUMBER, Type.TEXT);

    final Set<Type> stored = new HashSet<>();
    final Set<Type> read = new HashSet<>();

    /** Texts that are stored in it, which the library converts to the type that a reader asks for. */
    final Set<String> texts = new HashSet<>();

    /** The type of its items, if a loop takes it as a queue. */
    @Nullable
    Type item;

    /** Whether a script or a standard node uses it. The other entries get their types from the ports. */
    boolean isInScript;

    private KeyUses merged = this;

    /** The record that counts, once several names have turned out to be one entry. */
    KeyUses current() {
        KeyUses last = this;
        while (last.merged != last) {
            last = last.merged;
        }
        merged = last;
        return last;
    }

    void merge(KeyUses other) {
        KeyUses into = current();
        KeyUses from = other.current();
        if (into != from) {
            into.stored.addAll(from.stored);
            into.read.addAll(from.read);
            into.texts.addAll(from.texts);
            into.isInScript |= from.isInScript;
            if (into.item == null) {
                into.item = from.item;
            }
            from.merged = into;
        }
    }

    Type type() {
        if (item != null && holdsTexts(new Type.ListOf(item))) {
            return new Type.ListOf(item);
        }
        Set<Type> known = stored.isEmpty() ? read : stored;
        int widest = known.stream().mapToInt(WIDENING::indexOf).max().orElse(-1);
        if (widest < 0) {
            return Type.TEXT;
        }
        return WIDENING.stream()
                .skip(widest)
                .filter(this::holdsTexts)
                .findFirst()
                .orElseThrow();
    }

    private boolean holdsTexts(Type type) {
        return texts.stream().allMatch(text -> PortValues.read(text, type).isPresent());
    }
}
