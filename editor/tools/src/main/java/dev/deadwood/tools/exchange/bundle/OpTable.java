package dev.deadwood.tools.exchange.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.bundle.BundleSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A bundle's ops, with the texts, types and callees that they name. Each is written once, after its operands. */
final class OpTable {
    private static final int SHORT_INDEXES = 200;

    private final Table<String> texts = new Table<>();
    private final Table<String> kinds = new Table<>();
    private final Table<Type> types = new Table<>();
    private final Table<Callee> callees = new Table<>();
    private final Table<Entry> entries = new Table<>();
    private final IdentityHashMap<Op, Integer> known = new IdentityHashMap<>();

    private final Set<String> required = new HashSet<>();

    /** The indexes that have been asked for from outside, and an op of each. */
    private final Table<Integer> named = new Table<>();

    private final Map<Integer, Op> examples = new HashMap<>();

    private record Entry(int kind, int type, int value, List<Integer> operands) {
        /** A record's own would give many entries one hash, since their numbers are all small. */
        @Override
        public int hashCode() {
            int hash = RandomHash.mix(RandomHash.mix(RandomHash.mix(0, kind), type), value);
            for (int operand : operands) {
                hash = RandomHash.mix(hash, operand);
            }
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Entry entry
                    && kind == entry.kind
                    && type == entry.type
                    && value == entry.value
                    && operands.equals(entry.operands);
        }
    }

    OpTable() {
        text("");
    }

    /** One in which what {@code trial} was asked for most comes first. That makes a bundle a few percent smaller. */
    OpTable(OpTable trial) {
        text("");
        trial.kinds.byUse().forEach(kinds::indexOf);
        trial.texts.byUse().forEach(texts::indexOf);
        trial.named.byUse().stream()
                .limit(SHORT_INDEXES)
                .map(trial.examples::get)
                .forEach(this::entryOf);
    }

    int text(String text) {
        return texts.indexOf(text);
    }

    int type(Type type) {
        if (type instanceof Type.ListOf list) {
            type(list.item());
        }
        return types.indexOf(type);
    }

    /** A line for each of the game's functions and properties that the ops use. */
    Set<String> requiredCalls() {
        return required;
    }

    int indexOf(Op op) {
        int index = entryOf(op);
        named.indexOf(index);
        examples.putIfAbsent(index, op);
        return index;
    }

    private int entryOf(Op op) {
        Integer index = known.get(op);
        if (index == null) {
            index = op.kind() == OpKind.CONSTANT
                    ? constant(op.type(), requireNonNull(op.value()))
                    : add(
                            op.kind().name(),
                            op.type(),
                            valueOf(op),
                            op.operands().stream().map(this::entryOf).toList());
            known.put(op, index);
        }
        return index;
    }

    /** The index of the op that reads a slot. */
    int indexOf(@Nullable Slot slot) {
        return slot == null ? BundleSchema.NONE : indexOf(Ops.read(slot));
    }

    /** A number that is not whole is written as its bits, since JSON has no infinity and not every reader rounds correctly. */
    int constant(Type type, Object value) {
        String kind = OpKind.CONSTANT.name();
        if (value instanceof Double number) {
            return number.equals((double) number.intValue())
                    ? add(BundleSchema.INTEGER, type, number.intValue(), List.of())
                    : add(kind, type, text(HexFormat.of().toHexDigits(Double.doubleToLongBits(number))), List.of());
        }
        if (value instanceof Point point) {
            return add(
                    kind,
                    type,
                    0,
                    List.of(
                            constant(Type.NUMBER, point.x()),
                            constant(Type.NUMBER, point.y()),
                            constant(Type.NUMBER, point.z())));
        }
        if (value instanceof List<?> items) {
            return add(
                    kind,
                    type,
                    0,
                    items.stream()
                            .map(item -> constant(((Type.ListOf) type).item(), item))
                            .toList());
        }
        if (value instanceof Boolean flag) {
            return add(kind, type, flag ? 1 : 0, List.of());
        }
        return add(
                kind,
                type,
                value instanceof Entity entity ? Math.toIntExact(entity.id()) : text((String) value),
                List.of());
    }

    /** Adds the finished tables to a bundle's row. */
    Row addTo(Row bundle) {
        List<Integer> ops = new ArrayList<>();
        int index = 0;
        for (Entry entry : entries.items()) {
            ops.addAll(List.of(
                    entry.kind(), entry.type(), entry.value(), entry.operands().size()));
            for (int operand : entry.operands()) {
                ops.add(index - operand);
            }
            index++;
        }
        return bundle.with(BundleSchema.TEXTS, texts.items())
                .with(BundleSchema.TYPES, types.items().stream().map(this::row).toList())
                .with(
                        BundleSchema.CALLEES,
                        callees.items().stream().map(OpTable::row).toList())
                .with(BundleSchema.OP_KINDS, kinds.items())
                .with(BundleSchema.OPS, ops);
    }

    private int valueOf(Op op) {
        Object value = op.value();
        if (value instanceof Slot slot) {
            return slot.index();
        }
        if (value instanceof Callee callee) {
            if (callee.isGames()) {
                required.add(op.kind().name().toLowerCase(Locale.ROOT) + " " + Json.of(callee.name()));
            }
            return callees.indexOf(callee);
        }
        if (value instanceof Integer index) {
            return index;
        }
        return value == null ? 0 : text(value.toString());
    }

    private int add(String kind, Type type, int value, List<Integer> operands) {
        return entries.indexOf(new Entry(kinds.indexOf(kind), type(type), value, operands));
    }

    private Row row(Type type) {
        return Row.EMPTY
                .with(RowType.NAME, type.toString())
                .with(BundleSchema.IS_GAMES, type instanceof Type.Declared)
                .with(BundleSchema.VALUES, type instanceof Type.Choice choice ? choice.values() : List.of())
                .with(BundleSchema.ITEM, type instanceof Type.ListOf list ? type(list.item()) : BundleSchema.NONE);
    }

    private static Row row(Callee callee) {
        return Row.EMPTY
                .with(RowType.NAME, callee.name())
                .with(BundleSchema.PARAMETERS, callee.parameters())
                .with(BundleSchema.IS_GAMES, callee.isGames());
    }
}
