package dev.deadwood.tools.exchange.bundle;

import dev.deadwood.core.internal.bundle.BundleSchema;
import dev.deadwood.core.internal.program.Fingerprint;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.MemorySize;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** A bundle's programs. Each is written once, after its base. */
final class ProgramTable {
    private final OpTable ops;
    private final Table<Row> nodeTypes = new Table<>();
    private final Table<Row> rows = new Table<>();
    private final IdentityHashMap<ProgramData, Integer> known = new IdentityHashMap<>();

    ProgramTable(OpTable ops) {
        this.ops = ops;
    }

    int indexOf(ProgramData program) {
        Integer index = known.get(program);
        if (index == null) {
            index = rows.indexOf(row(program));
            known.put(program, index);
        }
        return index;
    }

    /** Adds the finished tables to a bundle's row. */
    Row addTo(Row bundle) {
        return bundle.with(BundleSchema.NODE_TYPES, nodeTypes.items()).with(BundleSchema.PROGRAMS, rows.items());
    }

    private Row row(ProgramData program) {
        List<Integer> keys = new ArrayList<>();
        for (ProgramData.Key key : program.keys()) {
            keys.addAll(List.of(
                    ops.text(key.slot().name()),
                    ops.indexOf(key.slot()),
                    ops.constant(key.slot().type(), key.start())));
        }
        List<Integer> inboxes = new ArrayList<>();
        for (Inbox inbox : program.inboxes()) {
            inboxes.addAll(List.of(
                    ops.text(inbox.event()),
                    inbox.posted(),
                    inbox.arrived(),
                    ops.indexOf(inbox.postedValue()),
                    ops.indexOf(inbox.value()),
                    ops.text(inbox.delivery().toString())));
        }
        List<Integer> nodes = new ArrayList<>();
        NodeData root = program.root();
        if (root != null) {
            addRoot("", root, nodes);
        }
        program.instantTrees().forEach((path, tree) -> addRoot(path, tree, nodes));
        MemorySize size = program.size();
        return Row.EMPTY
                .with(BundleSchema.TREE, program.tree())
                .with(BundleSchema.FINGERPRINT, root == null ? 0 : Fingerprint.of(root))
                .with(BundleSchema.BASE, program.base() == null ? BundleSchema.NONE : indexOf(program.base()))
                .with(BundleSchema.SIZE, List.of(size.flags(), size.words(), size.references()))
                .with(BundleSchema.KEYS, keys)
                .with(BundleSchema.INBOXES, inboxes)
                .with(
                        BundleSchema.INLINED,
                        program.inlinedFunctions().stream().map(ops::text).toList())
                .with(BundleSchema.NODES, nodes);
    }

    private void addRoot(String path, NodeData root, List<Integer> out) {
        out.addAll(List.of(ops.text(path), ops.text(root.info().file())));
        addNode(root, out);
    }

    private void addNode(NodeData node, List<Integer> out) {
        NodeData.Signature signature = node.signature();
        Row type = Row.EMPTY
                .with(RowType.NAME, node.info().type())
                .with(BundleSchema.KIND, signature.kind().name())
                .with(BundleSchema.ORIGIN, signature.origin().name());
        out.addAll(List.of(nodeTypes.indexOf(type), ops.text(node.info().id()), ops.text(node.label()), node.flag()));
        Stream.of(node.entryGuard(), node.whileGuard(), node.tick(), node.halt())
                .forEach(op -> out.add(ops.indexOf(op)));
        out.add(node.cells().size());
        for (NodeData.CellData cell : node.cells()) {
            int form = (cell.isFlag() ? BundleSchema.FLAG_CELL : 0) + (cell.lasting() ? BundleSchema.LASTING_CELL : 0);
            out.addAll(List.of(ops.text(cell.name()), form, cell.index()));
        }
        out.add(signature.cellGroup());
        addByName(signature.arguments(), ops::indexOf, out);
        addByName(signature.outputs(), slot -> ops.indexOf(slot.orElse(null)), out);
        addByName(signature.argumentTexts(), ops::text, out);
        addByName(node.reasons().get(), ops::indexOf, out);
        for (List<NodeData> below : List.of(node.children(), node.hooks())) {
            out.add(below.size());
            for (NodeData each : below) {
                if (signature.kind() == NodeKind.SUBTREE) {
                    out.add(ops.text(each.info().file()));
                }
                addNode(each, out);
            }
        }
    }

    private <T> void addByName(Map<String, T> all, ToIntFunction<T> index, List<Integer> out) {
        out.add(all.size());
        all.forEach((name, value) -> out.addAll(List.of(ops.text(name), index.applyAsInt(value))));
    }
}
