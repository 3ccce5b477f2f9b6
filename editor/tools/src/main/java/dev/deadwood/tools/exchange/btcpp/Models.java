package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Writes the {@code TreeNodesModel}, from which Groot2 and a programmer know the nodes that are not built in. Every file has the same. */
final class Models {
    private final Library library;
    private final ExportNames names;

    /** The project's own declarations, by name. */
    private final Map<String, Cursor> declared;

    /** The types that are written as custom nodes, each with the ports that its nodes use. */
    private final Map<String, Map<String, Port>> used = new TreeMap<>();

    private record Port(Type type, boolean isOutput) {}

    Models(Library library, ExportNames names, Map<String, Cursor> declared) {
        this.library = library;
        this.names = names;
        this.declared = declared;
        declared.keySet().forEach(this::use);
    }

    void use(String type) {
        portsOf(type);
    }

    private Map<String, Port> portsOf(String type) {
        return used.computeIfAbsent(type, any -> new TreeMap<>());
    }

    /** A port that nodes use with several types has none, since the library refuses a key that is given to ports of two types. */
    void addPort(String type, String port, Type held, boolean isOutput) {
        portsOf(type)
                .merge(
                        port,
                        new Port(held, isOutput),
                        (old, other) -> old.equals(other) ? old : new Port(Type.ANY, isOutput));
    }

    String portOf(String type, String argument) {
        return isImported(type, argument) ? names.importedPort(argument) : ExportNames.port(argument);
    }

    /** Whether an argument came from BehaviorTree.CPP, whose own code then has its default. */
    boolean isImported(String type, String argument) {
        return !keptOf(type, argument).isEmpty();
    }

    /** A state has its {@code onEnter} and {@code onExit} as further children. */
    static String tagOf(NodeType type) {
        return switch (type.kind()) {
            case CONDITION -> "Condition";
            case DECORATOR -> type.family().extras().isEmpty() ? "Decorator" : "Control";
            case COMPOSITE -> "Control";
            default -> "Action";
        };
    }

    static Type typeOf(Field field) {
        if (field.shape() instanceof Shape.Value value) {
            return value.type();
        }
        return field.shape() instanceof Shape.Output key ? key.type() : Type.TEXT;
    }

    /** Adds the custom node types of all the trees, and this tree's own ports. */
    void write(XmlFile xml, String treeId, Cursor tree) {
        Element models = xml.add(xml.root, "TreeNodesModel");
        Map<String, Element> written = new HashMap<>();
        for (String name : used.keySet()) {
            if (!Dialect.isBuiltIn(names.node(name))) {
                NodeType type = requireNonNull(library.vocabulary().nodes().get(name));
                nodeType(
                        xml, written.computeIfAbsent(names.node(name), id -> xml.add(models, tagOf(type))), type, tree);
            }
        }
        Element own = xml.element("SubTree");
        XmlFile.set(own, "ID", treeId, tree);
        Tree view = new Tree(tree.object());
        boolean isImported = Dialect.isImported(ImportedAttributes.of(tree.object()));
        for (Tree.Key key : view.keys()) {
            Map<String, String> kept = ImportedAttributes.of(key.json());
            String entry = ExportNames.entry(view, key);
            boolean isPort = isImported ? kept.containsKey(ImportedAttributes.FORM) : Entries.isPort(key);
            if (isPort && !entry.startsWith(ImportedAttributes.GLOBAL)) {
                String form = key.isParameter() && !key.isResult() ? "input_port" : "inout_port";
                port(
                        xml,
                        own,
                        entry,
                        form,
                        library.typeOf(key).orElseThrow(),
                        null,
                        key.json().text("note"),
                        kept,
                        tree);
            }
        }
        if (own.hasChildNodes()) {
            models.appendChild(own);
        }
    }

    private void nodeType(XmlFile xml, Element model, NodeType type, Cursor tree) {
        String name = type.name();
        Cursor at = declared.getOrDefault(name, tree);
        restore(model, declared.containsKey(name) ? ImportedAttributes.of(at.object()) : Map.of(), at);
        XmlFile.set(model, "ID", names.node(name), at);
        for (Field field : type.arguments()) {
            String port = portOf(name, field.name());
            Port asUsed = portsOf(name).getOrDefault(port, new Port(typeOf(field), false));
            port(
                    xml,
                    model,
                    port,
                    field.shape() instanceof Shape.Output ? "output_port" : "input_port",
                    asUsed.type().equals(typeOf(field)) ? asUsed.type() : Type.ANY,
                    field.fallback(),
                    field.help(),
                    keptOf(name, field.name()),
                    at);
        }
        portsOf(name)
                .forEach((port, asUsed) -> port(
                        xml,
                        model,
                        port,
                        asUsed.isOutput() ? "output_port" : "input_port",
                        asUsed.type(),
                        null,
                        "",
                        Map.of(),
                        at));
    }

    private static void port(
            XmlFile xml,
            Element model,
            String name,
            String form,
            Type type,
            @Nullable Json preset,
            String help,
            Map<String, String> kept,
            Cursor at) {
        NodeList present = model.getChildNodes();
        if (IntStream.range(0, present.getLength())
                .anyMatch(i -> ((Element) present.item(i)).getAttribute("name").equals(name))) {
            return;
        }
        Element port = xml.add(
                model,
                kept.getOrDefault(ImportedAttributes.FORM, "").matches("[a-z]+_port")
                        ? requireNonNull(kept.get(ImportedAttributes.FORM))
                        : form);
        XmlFile.set(port, "name", name, at);
        port.setTextContent(XmlFile.text(help, at));
        if (kept.containsKey(ImportedAttributes.FORM)) {
            restore(port, kept, at);
            return;
        }
        cppType(type).ifPresent(spelt -> port.setAttribute("type", spelt));
        if (preset != null && Literals.expression(preset).isEmpty()) {
            XmlFile.set(port, "default", Ports.plain(preset), at);
        }
    }

    /** Writes again the attributes that an import kept. */
    static void restore(Element element, Map<String, String> kept, Cursor at) {
        kept.forEach((name, value) -> {
            if (!name.startsWith("#") && !name.startsWith("=") && !element.hasAttribute(name)) {
                XmlFile.set(element, name, value, at);
            }
        });
    }

    private Map<String, String> keptOf(String type, String argument) {
        return Stream.ofNullable(declared.get(type))
                .flatMap(at -> at.object().objects("args").stream())
                .filter(each -> each.text("name").equals(argument))
                .findFirst()
                .map(ImportedAttributes::of)
                .orElse(Map.of());
    }

    /** The program chooses how it holds entities, points and lists, and a port that takes a point may be given an entity. */
    private static Optional<String> cppType(Type type) {
        if (type == Type.BOOL) {
            return Optional.of("bool");
        }
        if (type == Type.NUMBER) {
            return Optional.of("double");
        }
        return type == Type.TEXT || type instanceof Type.Choice ? Optional.of("std::string") : Optional.empty();
    }
}
