package dev.deadwood.tools.exchange.foreign;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives a type to each key and port, which other tools leave open. Those that are wired together share one; in doubt it is text. */
final class TypeInference {
    private final Map<Pin, Pin> joined = new HashMap<>();
    private final Map<Pin, Type> found = new HashMap<>();

    /** A key of a tree, or a port of a node type. */
    private record Pin(Object owner, String name) {}

    TypeInference(List<ForeignTree> trees, Map<String, ForeignType> types) {
        types.values().forEach(type -> type.ports.forEach((name, port) -> described(new Pin(type.name, name), port)));
        for (ForeignTree tree : trees) {
            tree.ports.forEach((name, port) -> described(new Pin(tree, name), port));
            for (ForeignNode node : tree.nodes()) {
                node.ports.forEach((port, given) -> use(tree, node, port, given, types));
                node.uses.forEach((key, use) -> {
                    // A key is text anyway if nothing says otherwise.
                    if (use.type() != null && use.type() != Type.TEXT) {
                        suggest(new Pin(tree, key), use.type());
                    }
                });
            }
        }
    }

    Type ofKey(ForeignTree tree, String key) {
        ForeignTree.FixedKey fixed = tree.fixedKeys.get(key);
        if (fixed != null) {
            return fixed.type();
        }
        return found.getOrDefault(leader(new Pin(tree, key)), Type.TEXT);
    }

    Type ofPort(String type, String port) {
        return found.getOrDefault(leader(new Pin(type, port)), Type.TEXT);
    }

    private void described(Pin place, ForeignType.Port port) {
        if (port.type() != null) {
            suggest(place, port.type());
        }
        if (!port.preset().isEmpty()) {
            literal(place, port.preset(), port);
        }
    }

    private void use(
            ForeignTree tree, ForeignNode node, String port, ForeignNode.Given given, Map<String, ForeignType> types) {
        Pin key = new Pin(tree, given.text());
        Pin own = new Pin(node.callee != null ? node.callee : node.type, port);
        if (node.counterpart != null) {
            if (given.isKey()) {
                suggest(key, Type.NUMBER);
            }
        } else if (given.isKey() && tree.fixedKeys.containsKey(given.text())) {
            suggest(own, ofKey(tree, given.text()));
        } else if (given.isKey()) {
            Type known = found.get(leader(key));
            if (!leader(key).equals(leader(own))) {
                joined.put(leader(key), leader(own));
            }
            if (known != null) {
                suggest(own, known);
            }
        } else if (!given.isUnset()) {
            Map<String, ForeignType.Port> ports =
                    node.callee != null ? node.callee.ports : requireNonNull(types.get(node.type)).ports;
            literal(own, given.text(), ports.getOrDefault(port, ForeignType.Port.UNKNOWN));
        }
    }

    private void literal(Pin place, String text, ForeignType.Port port) {
        Type declared = port.type();
        suggest(
                place,
                declared != null && PortValues.read(text, declared).isPresent() ? declared : PortValues.typeOf(text));
    }

    private void suggest(Pin place, Type type) {
        found.merge(leader(place), type, (old, other) -> old.equals(other) ? old : Type.TEXT);
    }

    private Pin leader(Pin place) {
        Pin leader = place;
        for (Pin next = joined.get(leader); next != null; next = joined.get(leader)) {
            leader = next;
        }
        if (!leader.equals(place)) {
            joined.put(place, leader);
        }
        return leader;
    }
}
