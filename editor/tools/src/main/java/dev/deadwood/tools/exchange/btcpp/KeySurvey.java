package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out what all the trees of an import do with their keys, since a script cannot be translated until its keys have types. */
final class KeySurvey {
    private final Map<String, ForeignType> types;
    private final Map<ForeignTree, Map<String, KeyUses>> uses = new HashMap<>();
    private final Map<ForeignTree, Set<String>> written = new HashMap<>();

    /** The names that something stores to or passes to a port, in any tree. */
    private final Set<String> given = new HashSet<>();

    private final Set<ForeignTree> called = new HashSet<>();
    private boolean hasFractions;

    KeySurvey(List<ForeignTree> trees, Map<String, ForeignType> types) {
        this.types = types;
        for (ForeignTree tree : trees) {
            tree.ports.forEach((name, port) -> subtreePort(tree, name, port));
            tree.nodes().forEach(node -> node(tree, node));
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (ForeignTree tree : trees) {
                for (ForeignNode node : tree.nodes()) {
                    changed |= node.callee != null && call(tree, node, node.callee);
                }
            }
        }
        trees.stream().filter(this::isMain).forEach(this::joinGlobals);
        trees.forEach(this::retypeQueuePorts);
    }

    Set<String> keys(ForeignTree tree) {
        return usesIn(tree).keySet();
    }

    KeyUses of(ForeignTree tree, String key) {
        return usesIn(tree).computeIfAbsent(key, any -> new KeyUses()).current();
    }

    Set<String> written(ForeignTree tree) {
        return written.computeIfAbsent(tree, any -> new HashSet<>());
    }

    /** Whether no tree runs it. Its blackboard is then the root one, so {@code @key} and {@code key} are one entry. */
    boolean isMain(ForeignTree tree) {
        return !called.contains(tree);
    }

    /** A program registers its enums in C++, so only their spelling tells them from keys. */
    boolean looksLikeEnum(String name) {
        return name.matches("[A-Z][A-Z0-9_]+") && !given.contains(name);
    }

    /** Whether any script or port may make a number that is not whole. */
    boolean hasFractions() {
        return hasFractions;
    }

    private Map<String, KeyUses> usesIn(ForeignTree tree) {
        return uses.computeIfAbsent(tree, any -> new LinkedHashMap<>());
    }

    private KeyUses inScript(ForeignTree tree, String key) {
        KeyUses found = of(tree, key);
        found.isInScript = true;
        return found;
    }

    private KeyUses target(ForeignTree tree, String key) {
        given.add(key);
        written(tree).add(key);
        return inScript(tree, key);
    }

    private void subtreePort(ForeignTree tree, String name, ForeignType.Port port) {
        given.add(name);
        KeyUses key = of(tree, name);
        if (port.type() != null) {
            key.read.add(port.type());
        }
        if (!port.preset().isEmpty()) {
            passed(key, port.preset());
        }
    }

    /** The library stores a number that is passed to a subtree as a number. */
    private void passed(KeyUses key, String text) {
        noteFraction(text);
        if (isNumber(text)) {
            key.stored.add(Type.NUMBER);
        } else {
            key.texts.add(text);
        }
    }

    private void node(ForeignTree tree, ForeignNode node) {
        node.ports.forEach((name, port) -> port(tree, node, name, port));
        for (String name : node.kept.keySet()) {
            if (NodeScripts.PRECONDITIONS.contains(name) || NodeScripts.POSTCONDITIONS.contains(name)) {
                try {
                    NodeScripts.attribute(node, name).forEach(script -> read(tree, script, Type.BOOL));
                } catch (Untranslatable reportedOnTranslating) {
                    // It says nothing about the keys.
                }
            }
        }
        try {
            standardNode(tree, node);
        } catch (Untranslatable reportedOnTranslating) {
            // It says nothing about the keys.
        }
    }

    private void port(ForeignTree tree, ForeignNode node, String name, ForeignNode.Given port) {
        if (!port.isKey()) {
            if (node.callee != null && !port.isUnset() && !name.equals("ID")) {
                given.add(name);
                passed(of(node.callee, name), port.text());
            }
            return;
        }
        given.add(port.text());
        KeyUses key = of(tree, port.text());
        if (node.callee != null) {
            given.add(name);
            key.merge(of(node.callee, name));
        } else if (node.counterpart != null || node.type.equals("ParallelAll")) {
            inScript(tree, port.text()).read.add(Type.NUMBER);
        } else {
            model(node, name).ifPresent(model -> modelledPort(tree, port.text(), model));
        }
    }

    private void modelledPort(ForeignTree tree, String key, ForeignType.Port model) {
        Type type = model.type();
        if (model.isOutput()) {
            written(tree).add(key);
            hasFractions |= model.kept().getOrDefault("type", "").matches("double|float");
        }
        if (type != null && model.isOutput()) {
            of(tree, key).stored.add(type);
        } else if (type != null && type != Type.TEXT) {
            of(tree, key).read.add(type);
        }
    }

    private Optional<ForeignType.Port> model(ForeignNode node, String port) {
        return Optional.ofNullable(types.get(node.type)).map(type -> type.ports.get(port));
    }

    private void standardNode(ForeignTree tree, ForeignNode node) throws Untranslatable {
        NodeScripts.code(node).forEach(script -> read(tree, script, Type.BOOL));
        NodeScripts.watched(node).ifPresent(key -> inScript(tree, key));
        Optional<Type> item = NodeScripts.loopItem(node);
        if (item.isPresent()) {
            Script queue = NodeScripts.port(node, "queue");
            if (queue.form() == Script.Form.NAME) {
                inScript(tree, queue.text()).item = item.get();
            }
            hasFractions |= node.type.equals("LoopDouble");
            Script value = NodeScripts.port(node, "value");
            if (value.form() == Script.Form.NAME) {
                target(tree, value.text()).stored.add(item.get());
            }
        } else if (node.type.equals("UnsetBlackboard")) {
            target(tree, NodeScripts.literal(node, "key"));
        } else if (node.type.equals("RunOnce")) {
            read(tree, NodeScripts.port(node, "then_skip"), Type.BOOL);
        } else if (node.type.matches("Switch[2-6]")) {
            for (int i = 1; i < node.children.size(); i++) {
                compare(tree, NodeScripts.port(node, "variable"), NodeScripts.port(node, "case_" + i));
            }
        }
    }

    /** Passes on what a subtree shares and writes, and says whether there was anything new. */
    private boolean call(ForeignTree tree, ForeignNode node, ForeignTree callee) {
        called.add(callee);
        boolean changed = false;
        for (String inner : List.copyOf(keys(callee))) {
            ForeignNode.Given port = node.ports.get(inner);
            boolean isShared =
                    inner.startsWith(ImportedAttributes.GLOBAL) || (node.sharesKeys && !inner.startsWith("_"));
            if (port == null ? isShared : port.isKey()) {
                String outer = port == null ? inner : port.text();
                changed |= !keys(tree).contains(outer);
                of(tree, outer).merge(of(callee, inner));
                changed |= written(callee).contains(inner) && written(tree).add(outer);
            }
        }
        return changed;
    }

    private void joinGlobals(ForeignTree tree) {
        for (String key : keys(tree)) {
            if (keys(tree).contains(ImportedAttributes.GLOBAL + key)) {
                inScript(tree, key).merge(of(tree, ImportedAttributes.GLOBAL + key));
            }
        }
    }

    /** A model spells a queue's type in C++, in many ways, so the port takes the type that the loop gives its key. */
    private void retypeQueuePorts(ForeignTree tree) {
        for (ForeignNode node : tree.nodes()) {
            node.ports.forEach((name, port) -> {
                if (port.isKey() && of(tree, port.text()).type() instanceof Type.ListOf list) {
                    model(node, name)
                            .ifPresent(old -> requireNonNull(types.get(node.type))
                                    .ports
                                    .put(name, new ForeignType.Port(old.isOutput(), list, "", old.help(), old.kept())));
                }
            });
        }
    }

    private void read(ForeignTree tree, Script script, @Nullable Type wanted) {
        switch (script.form()) {
            case NAME -> {
                KeyUses key = inScript(tree, script.text());
                if (wanted != null) {
                    key.read.add(wanted);
                }
            }
            case ASSIGNMENT -> {
                store(tree, target(tree, script.text()), script.operand(0));
                read(tree, script.operand(0), null);
            }
            case UNARY -> read(tree, script.operand(0), typeOf(script));
            case CONDITIONAL -> {
                read(tree, script.operand(0), Type.BOOL);
                read(tree, script.operand(1), wanted);
                read(tree, script.operand(2), wanted);
            }
            case BINARY -> binary(tree, script);
            default -> noteFraction(script.text());
        }
    }

    private void binary(ForeignTree tree, Script script) {
        hasFractions |= script.text().equals("/");
        if (script.text().matches("==|!=")) {
            compare(tree, script.operand(0), script.operand(1));
            return;
        }
        Type wanted = Script.isComparison(script.text()) ? Type.NUMBER : typeOf(script);
        script.operands().forEach(operand -> read(tree, operand, script.text().equals("..") ? null : wanted));
    }

    private void compare(ForeignTree tree, Script left, Script right) {
        read(tree, left, comparedAs(right));
        read(tree, right, comparedAs(left));
        if (left.form() == Script.Form.NAME && right.form() == Script.Form.NAME) {
            of(tree, left.text()).merge(of(tree, right.text()));
        }
    }

    private static @Nullable Type comparedAs(Script other) {
        if (other.form() == Script.Form.TEXT && isNumber(other.text())) {
            return Type.NUMBER;
        }
        if (other.form() == Script.Form.TEXT
                && PortValues.read(other.text(), Type.BOOL).isPresent()) {
            return Type.BOOL;
        }
        return typeOf(other);
    }

    private void store(ForeignTree tree, KeyUses key, Script value) {
        if (value.form() == Script.Form.NAME) {
            key.merge(of(tree, value.text()));
        } else if (value.form() == Script.Form.TEXT) {
            key.current().texts.add(value.text());
        } else if (value.form() == Script.Form.CONDITIONAL) {
            store(tree, key, value.operand(1));
            store(tree, key, value.operand(2));
        } else {
            Type type = typeOf(value);
            if (type != null) {
                key.current().stored.add(type);
            }
            if (value.is(Script.Form.BINARY, "+") && type == Type.NUMBER) {
                /* A sum of two keys is text if they are. */
                value.operands().forEach(operand -> store(tree, key, operand));
            }
        }
    }

    /** The type that a script has, as far as that is known without those of its keys. */
    private static @Nullable Type typeOf(Script script) {
        return switch (script.form()) {
            case NUMBER -> Type.NUMBER;
            case BOOL -> Type.BOOL;
            case TEXT -> Type.TEXT;
            case NAME, ASSIGNMENT, CONDITIONAL -> null;
            case UNARY -> script.text().equals("!") ? Type.BOOL : Type.NUMBER;
            case BINARY ->
                switch (script.text()) {
                    case ".." -> Type.TEXT;
                    case "+" -> hasOperand(script, Type.TEXT) ? Type.TEXT : Type.NUMBER;
                    case "&", "|", "^" -> hasOperand(script, Type.NUMBER) ? Type.NUMBER : Type.BOOL;
                    case "-", "*", "/" -> Type.NUMBER;
                    default -> Type.BOOL;
                };
        };
    }

    private static boolean hasOperand(Script script, Type type) {
        return script.operands().stream().anyMatch(operand -> typeOf(operand) == type);
    }

    private static boolean isNumber(String text) {
        return PortValues.read(text, Type.NUMBER).isPresent();
    }

    private void noteFraction(String text) {
        if (PortValues.read(text, Type.NUMBER).orElse(null) instanceof Json.Num number) {
            hasFractions |= number.value().stripTrailingZeros().scale() > 0;
        }
    }
}
