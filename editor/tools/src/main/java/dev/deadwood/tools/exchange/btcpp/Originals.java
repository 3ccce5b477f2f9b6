package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;

/**
 * Lets an export write an element as it was imported, although other nodes took its place. The top one of those keeps the element's
 * name and attributes, and a checksum of them all. Once someone changes them, they are exported one by one.
 */
final class Originals {
    private static final String NAME = "#was";
    private static final String ATTRIBUTE = "#was.";
    private static final String CHECKSUM = "#checksum";
    private static final String LINKED = "#linked";

    /** The ids of the top nodes that are unchanged. */
    private final Set<String> intact = new HashSet<>();

    private final Set<String> linked = new HashSet<>();
    private boolean isLinkBroken;

    /**
     * An element to write again.
     *
     * @param name empty if the main node is the element, and only its scripts were replaced
     * @param main the node that has its label and note
     * @param children the top nodes of its children
     */
    record Original(String name, Map<String, String> attributes, Cursor main, List<Cursor> children) {}

    Originals(TreeNode root) {
        visit(root, "", (top, above) -> {
            Map<String, String> kept = ImportedAttributes.of(top.json());
            boolean isIntact = checksum(top, above).equals(kept.get(CHECKSUM));
            if (isIntact) {
                intact.add(top.id());
            }
            if (kept.containsKey(LINKED)) {
                linked.add(top.id());
                isLinkBroken |= !isIntact;
            }
        });
        if (isLinkBroken) {
            intact.removeAll(linked);
        }
    }

    /** The id of the element that a node was made for. */
    static String elementOf(String id) {
        return id.replaceFirst("\\.\\d+$", "");
    }

    /** Notes on {@code top} what it replaces. {@code main} is the original itself if only {@code scripts} were replaced. */
    static void keep(
            ForeignNode original, ForeignNode main, ForeignNode top, Map<String, String> scripts, boolean isLinked) {
        Map<String, String> attributes = new TreeMap<>(scripts);
        original.kept.keySet().removeAll(scripts.keySet());
        if (main != original) {
            top.kept.put(NAME, original.type);
            original.ports.forEach((name, given) -> {
                String plain = given.isKey() ? "{" + given.text() + "}" : given.text();
                attributes.put(name, original.kept.getOrDefault(ImportedAttributes.spelling(name), plain));
            });
            attributes.remove(Dialect.ALL_FAILURES);
            original.kept.forEach((name, value) -> {
                if (name.startsWith("_")) {
                    main.kept.put(name, value);
                }
            });
        } else if (scripts.isEmpty()) {
            return;
        }
        attributes.forEach((name, value) -> top.kept.put(ATTRIBUTE + name, value));
        top.kept.put(CHECKSUM, "");
        if (isLinked) {
            top.kept.put(LINKED, "");
        }
    }

    /** Fills in the checksums of a finished tree. */
    static void seal(ForeignNode root) {
        Map<String, ForeignNode> byId = new HashMap<>();
        visit(
                new TreeNode(outline(root, byId, 1)),
                "",
                (top, above) -> requireNonNull(byId.get(top.id())).kept.put(CHECKSUM, checksum(top, above)));
    }

    Optional<Original> at(Cursor top) {
        if (!intact.contains(top.at("id").text())) {
            return Optional.empty();
        }
        Map<String, String> kept = ImportedAttributes.of(top.object());
        Map<String, String> attributes = new TreeMap<>();
        kept.forEach((name, value) -> {
            if (name.startsWith(ATTRIBUTE)) {
                attributes.put(name.substring(ATTRIBUTE.length()), value);
            }
        });
        String element = elementOf(top.at("id").text());
        List<Cursor> found = new ArrayList<>();
        List<Cursor> children = new ArrayList<>();
        collect(top, element, found, children);
        return found.stream()
                .findFirst()
                .map(main -> new Original(kept.getOrDefault(NAME, ""), attributes, main, children));
    }

    private static void collect(Cursor node, String element, List<Cursor> main, List<Cursor> children) {
        String id = node.at("id").text();
        if (!elementOf(id).equals(element)) {
            children.add(node);
            return;
        }
        if (id.equals(element)) {
            main.add(node);
        }
        node.at("children").items().forEach(child -> collect(child.asNode(), element, main, children));
    }

    /** Finds each top node, with the types of the nodes above it. Those decide what a skipped node had to give. */
    private static void visit(TreeNode node, String above, BiConsumer<TreeNode, String> found) {
        if (ImportedAttributes.of(node.json()).containsKey(CHECKSUM)) {
            found.accept(node, above);
        }
        String path =
                above + "/" + Dialect.usual(node.type()).map(Counterpart::name).orElse("");
        node.children().forEach(child -> visit(child, path, found));
    }

    private static String checksum(TreeNode top, String above) {
        Map<String, String> kept = ImportedAttributes.of(top.json());
        StringBuilder text = new StringBuilder(kept.containsKey(LINKED) ? above : "");
        describe(top, elementOf(top.id()), kept.containsKey(NAME), text);
        CRC32 checksum = new CRC32();
        checksum.update(text.toString().getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(checksum.getValue());
    }

    private static void describe(TreeNode node, String element, boolean isMainReplaced, StringBuilder text) {
        text.append(node.isDisabled() ? "(disabled " : "(");
        if (elementOf(node.id()).equals(element)) {
            text.append(List.of(node.id(), node.json().text("when"), node.json().text("while")));
            if (isMainReplaced || !node.id().equals(element)) {
                text.append(node.type())
                        .append(new TreeMap<>(node.args().members()))
                        .append(node.transitions());
                node.below().forEach(child -> describe(child, element, isMainReplaced, text));
            }
        }
        text.append(')');
    }

    /** As much of a node's JSON as the checksum reads. */
    private static Json.Obj outline(ForeignNode node, Map<String, ForeignNode> byId, int depth) {
        if (depth > TreeCompiler.MAX_DEPTH) {
            throw ForeignFiles.tooDeep(node.place);
        }
        byId.put(node.id, node);
        Map<String, Json> fields = new HashMap<>();
        node.guards.forEach((name, condition) -> fields.put(name, Json.of(condition)));
        Map<String, Json> kept = new HashMap<>();
        node.kept.forEach((name, value) -> kept.put(name, Json.of(value)));
        List<Json> children = new ArrayList<>();
        node.children.forEach(child -> children.add(outline(child, byId, depth + 1)));
        return new Json.Obj(fields)
                .with("id", node.id)
                .with(
                        "type",
                        node.counterpart == null ? "" : node.counterpart.type().name())
                .with("args", new Json.Obj(node.arguments))
                .with(Field.IMPORTED.name(), new Json.Obj(kept))
                .with("children", Json.of(children))
                .with("onExit", node.onExit == null ? null : outline(node.onExit, byId, depth + 1));
    }
}
