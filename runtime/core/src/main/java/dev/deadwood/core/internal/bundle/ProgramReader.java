package dev.deadwood.core.internal.bundle;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.Delivery;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.MemorySize;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the ops and the programs of a bundle from its tables. A row refers only to earlier ones. */
final class ProgramReader {

    final List<ProgramData> all = new ArrayList<>();

    private final List<String> texts;
    private final List<Type> types = new ArrayList<>();
    private final List<Callee> callees;
    private final List<Row> nodeTypes;
    private final List<Op> ops = new ArrayList<>();

    ProgramReader(Row tables) {

        texts = tables.texts(BundleSchema.TEXTS);
        tables.rows(BundleSchema.TYPES).forEach(row -> types.add(type(row)));
        callees = tables.rows(BundleSchema.CALLEES).stream()
                .map(row -> new Callee(row.name(), row.texts(BundleSchema.PARAMETERS), row.flag(BundleSchema.IS_GAMES)))
                .collect(toList());
        nodeTypes = tables.rows(BundleSchema.NODE_TYPES);
        List<String> kinds = tables.texts(BundleSchema.OP_KINDS);
        for (PrimitiveIterator.OfInt in = wholes(tables, BundleSchema.OPS); in.hasNext(); ) {
            ops.add(op(kinds.get(in.nextInt()), in));
        }
        tables.rows(BundleSchema.PROGRAMS).forEach(row -> all.add(program(row)));
    }

    Type type(int index) {
        return types.get(index);
    }

    @Nullable
    Op optionalOp(int index) {
        return index == BundleSchema.NONE ? null : ops.get(index);
    }

    private Type type(Row row) {
        if (row.whole(BundleSchema.ITEM) != BundleSchema.NONE) {
            return new Type.ListOf(types.get(row.whole(BundleSchema.ITEM)));
        }
        List<String> values = row.texts(BundleSchema.VALUES);
        if (row.flag(BundleSchema.IS_GAMES)) {
            return new Type.Declared(row.name());
        }
        return values.isEmpty()
                ? Type.Basic.valueOf(row.name().toUpperCase(Locale.ROOT))
                : new Type.Choice(row.name(), values);
    }

    private Op op(String kindName, PrimitiveIterator.OfInt in) {
        Type type = types.get(in.nextInt());
        int value = in.nextInt();
        List<Op> operands = several(in, () -> ops.get(ops.size() - in.nextInt()));
        if (kindName.equals(BundleSchema.INTEGER)) {
            return Ops.number(value);
        }
        OpKind kind = OpKind.valueOf(kindName);
        if (kind == OpKind.CONSTANT) {
            return Ops.constant(type, constant(type, value, operands));
        }
        return new Op(
                kind,
                type,
                switch (kind) {
                    case SLOT -> new Slot("", type, value);
                    case FLAG, LOCAL, STATUS_LOCAL, PARAMETER -> value;
                    case STATUS -> Status.valueOf(texts.get(value));
                    case FUNCTION, PROPERTY -> callees.get(value);
                    case APPLY, SEND, MESSAGE, WHY_NOT -> texts.get(value);
                    default -> null;
                },
                operands);
    }

    private Object constant(Type type, int value, List<Op> parts) {
        List<Object> values =
                parts.stream().map(part -> requireNonNull(part.constant())).collect(toList());
        if (type == Type.BOOL) {
            return value != 0;
        }
        if (type == Type.NUMBER) {
            return Double.longBitsToDouble(Long.parseUnsignedLong(texts.get(value), 16));
        }
        if (Type.isRunTimeOnly(type)) {
            return new Entity(value);
        }
        if (type == Type.POINT) {
            return new Point((Double) values.get(0), (Double) values.get(1), (Double) values.get(2));
        }
        return type instanceof Type.ListOf ? values : texts.get(value);
    }

    private ProgramData program(Row row) {
        List<ProgramData.Key> keys = new ArrayList<>();
        for (PrimitiveIterator.OfInt in = wholes(row, BundleSchema.KEYS); in.hasNext(); ) {
            String name = texts.get(in.nextInt());
            Slot slot = ops.get(in.nextInt()).slot();
            keys.add(new ProgramData.Key(
                    new Slot(name, slot.type(), slot.index()),
                    requireNonNull(ops.get(in.nextInt()).constant())));
        }
        List<Inbox> inboxes = new ArrayList<>();
        for (PrimitiveIterator.OfInt in = wholes(row, BundleSchema.INBOXES); in.hasNext(); ) {
            inboxes.add(new Inbox(
                    texts.get(in.nextInt()),
                    in.nextInt(),
                    in.nextInt(),
                    slot(in).orElse(null),
                    slot(in).orElse(null),
                    Delivery.named(texts.get(in.nextInt()))));
        }
        Map<String, NodeData> roots = new TreeMap<>();
        for (PrimitiveIterator.OfInt in = wholes(row, BundleSchema.NODES); in.hasNext(); ) {
            String path = texts.get(in.nextInt());
            roots.put(path, node(in, path, "", texts.get(in.nextInt())));
        }
        Set<String> inlined = new TreeSet<>();
        wholes(row, BundleSchema.INLINED).forEachRemaining((int text) -> inlined.add(texts.get(text)));
        PrimitiveIterator.OfInt size = wholes(row, BundleSchema.SIZE);
        int base = row.whole(BundleSchema.BASE);
        NodeData root = roots.remove("");
        return new ProgramData(
                row.text(BundleSchema.TREE),
                base == BundleSchema.NONE ? null : all.get(base),
                root,
                roots,
                keys,
                inboxes,
                new MemorySize(size.nextInt(), size.nextInt(), size.nextInt()),
                inlined,
                Map.of());
    }

    /** {@code scope} is the path of the subtree node or the instant tree that it is in. */
    private NodeData node(PrimitiveIterator.OfInt in, String scope, String parent, String file) {
        Row type = nodeTypes.get(in.nextInt());
        String id = texts.get(in.nextInt());
        NodeInfo info = new NodeInfo(NodeInfo.path(scope, id), parent, file, id, type.name());
        String label = texts.get(in.nextInt());
        int flag = in.nextInt();
        Op entryGuard = ops.get(in.nextInt());
        Op whileGuard = ops.get(in.nextInt());
        Op tick = ops.get(in.nextInt());
        Op halt = ops.get(in.nextInt());
        List<NodeData.CellData> cells = several(in, () -> cell(in));
        NodeData.Signature signature = signature(type, in);
        Map<String, Op> reasons = byName(in, () -> ops.get(in.nextInt()));
        Supplier<NodeData> below = signature.kind() == NodeKind.SUBTREE
                ? () -> node(in, info.path(), info.path(), texts.get(in.nextInt()))
                : () -> node(in, scope, info.path(), file);
        return new NodeData(
                info,
                label,
                flag,
                several(in, below),
                several(in, below),
                entryGuard,
                whileGuard,
                tick,
                halt,
                cells,
                signature,
                () -> reasons,
                null);
    }

    private NodeData.CellData cell(PrimitiveIterator.OfInt in) {
        String name = texts.get(in.nextInt());
        int form = in.nextInt();
        return new NodeData.CellData(
                name, (form & BundleSchema.FLAG_CELL) != 0, in.nextInt(), (form & BundleSchema.LASTING_CELL) != 0);
    }

    private NodeData.Signature signature(Row type, PrimitiveIterator.OfInt in) {
        int group = in.nextInt();
        Map<String, Op> arguments = byName(in, () -> ops.get(in.nextInt()));
        Map<String, Optional<Slot>> outputs = byName(in, () -> slot(in));
        return new NodeData.Signature(
                NodeData.Origin.valueOf(type.text(BundleSchema.ORIGIN)),
                NodeKind.valueOf(type.text(BundleSchema.KIND)),
                arguments,
                outputs,
                byName(in, () -> texts.get(in.nextInt())),
                group);
    }

    private Optional<Slot> slot(PrimitiveIterator.OfInt in) {
        return Optional.ofNullable(optionalOp(in.nextInt())).map(Op::slot);
    }

    private <T> Map<String, T> byName(PrimitiveIterator.OfInt in, Supplier<T> value) {
        Map<String, T> all = new LinkedHashMap<>();
        for (int left = in.nextInt(); left > 0; left--) {
            all.put(texts.get(in.nextInt()), value.get());
        }
        return all;
    }

    /** Reads a count, and then that many items. */
    private static <T> List<T> several(PrimitiveIterator.OfInt in, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = in.nextInt(); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    private static PrimitiveIterator.OfInt wholes(Row row, Field field) {
        return row.wholes(field).iterator();
    }
}
