package dev.deadwood.core.internal.program;

import dev.deadwood.core.internal.format.value.Values;
import java.util.IdentityHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whether generated source was made from a tree as it is now. Any change to what the tree does changes it. */
public final class Fingerprint {
    private final IdentityHashMap<Op, Integer> known = new IdentityHashMap<>();
    private int hash;

    private Fingerprint() {}

    public static int of(NodeData root) {
        Fingerprint print = new Fingerprint();
        root.forEachNode(print::add);
        return print.hash;
    }

    public static int ofExpression(Op op) {
        return new Fingerprint().of(op);
    }

    private void add(NodeData node) {
        NodeData.Signature signature = node.signature();
        addWord(RandomHash.number(node.info().type() + " " + signature.kind() + " " + signature.origin()));
        addWord(node.flag());
        addWord(node.children().size());
        addWord(node.hooks().size());
        Stream.of(node.entryGuard(), node.whileGuard(), node.tick()).forEach(op -> addWord(of(op)));
        signature.arguments().forEach((name, op) -> addWord(RandomHash.mix(RandomHash.number(name), of(op))));
    }

    private void addWord(int word) {
        hash = RandomHash.mix(hash, word);
    }

    private int of(Op op) {
        Integer before = known.get(op);
        if (before != null) {
            return before;
        }
        int own = RandomHash.mix(RandomHash.number(op.kind().name() + " " + op.type()), ofValue(op.value()));
        for (Op operand : op.operands()) {
            own = RandomHash.mix(own, of(operand));
        }
        known.put(op, own);
        return own;
    }

    /** Numbers go in as bits, since JDKs print some of them differently. */
    private static int ofValue(@Nullable Object value) {
        if (value instanceof Double number) {
            long bits = Double.doubleToLongBits(number);
            return RandomHash.mix((int) bits, (int) (bits >> Integer.SIZE));
        }
        if (value instanceof Slot slot) {
            return slot.index();
        }
        if (value instanceof Callee callee) {
            return RandomHash.number(callee.name() + " " + callee.isGames());
        }
        return value == null ? 0 : RandomHash.number(Values.text(value));
    }
}
