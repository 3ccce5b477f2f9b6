package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Writes the {@code TreeNodesModel}, from which Groot2 knows the nodes that are not built in. */
final class Models {
    private static final Pattern NOT_A_LETTER = Pattern.compile("\\W");

    private final Library library;

    /** The project's own declarations, by name. */
    private final Map<String, Cursor> declared = new LinkedHashMap<>();

    Models(SourceProject project, Problems notes) {
        library = project.library();
        project.files(FileFormat.NODES)
                .forEach(file -> requireNonNull(file.source())
                        .root(notes)
                        .at("nodes")
                        .items()
                        .forEach(at -> declared.put(at.at("name").text(), at)));
    }

    /** The id of a node type there. One of ours must not pass for one that is built in. */
    String idOf(String type) {
        Cursor at = declared.get(type);
        return at == null ? type : ImportedAttributes.of(at.object()).getOrDefault(ImportedAttributes.NAME, type);
    }

    /** The name of an argument's port. */
    static String portOf(XmlFile xml, String id, String argument) {
        boolean reserved = argument.equals("name") || (argument.equals("ID") && !Dialect.SUBTREES.contains(id));
        return !reserved && xml.isName(argument) && !argument.startsWith("_")
                ? argument
                : "port_"
                        + NOT_A_LETTER
                                .matcher(argument)
                                .replaceAll(odd -> odd.group().equals(" ")
                                        ? "_"
                                        : "_" + Integer.toHexString(odd.group().codePointAt(0)));
    }

    /** Whether an argument came from BehaviorTree.CPP, whose own code then has its default. */
    boolean isImported(String type, String argument) {
        return !keptOf(type, argument).isEmpty();
    }

    static String tagOf(NodeKind kind) {
        return switch (kind) {
            case CONDITION -> "Condition";
            case DECORATOR -> "Decorator";
            case COMPOSITE -> "Control";
            default -> "Action";
        };
    }

    /** Adds the project's node types, those of ours that a tree uses, and that tree's own ports. */
    void write(XmlFile xml, Set<String> used, String treeId, Cursor tree) {
        Element models = xml.add(xml.root, "TreeNodesModel");
        Map<String, Element> written = new HashMap<>();
        Stream.concat(used.stream(), declared.keySet().stream())
                .filter(name -> !Dialect.isBuiltIn(idOf(name)))
                .forEach(name -> {
                    NodeType type = requireNonNull(library.vocabulary().nodes().get(name));
                    Cursor at = declared.getOrDefault(name, tree);
                    Element model = written.computeIfAbsent(idOf(name), id -> xml.add(models, tagOf(type.kind())));
                    restore(model, declared.containsKey(name) ? ImportedAttributes.of(at.object()) : Map.of(), at);
                    XmlFile.set(model, "ID", idOf(name), at);
                    for (Field field : type.arguments()) {
                        boolean output = field.shape() instanceof Shape.Output;
                        Type held;
                        if (field.shape() instanceof Shape.Value value) {
                            held = value.type();
                        } else if (field.shape() instanceof Shape.Output key) {
                            held = key.type();
                        } else {
                            held = Type.TEXT;
                        }
                        port(
                                xml,
                                model,
                                portOf(xml, idOf(name), field.name()),
                                output ? "output_port" : "input_port",
                                held,
                                field.fallback(),
                                field.help(),
                                keptOf(name, field.name()),
                                at);
                    }
                });
        Element own = xml.add(models, "SubTree");
        XmlFile.set(own, "ID", treeId, tree);
        for (Tree.Key key : new Tree(tree.object()).keys()) {
            Map<String, String> kept = ImportedAttributes.of(key.json());
            Json preset = key.json().get("default");
            /* A port with no default would have to be given by every caller. */
            if (kept.containsKey(ImportedAttributes.FORM)
                    || ((key.isParameter() || key.isResult())
                            && preset != null
                            && !Scripts.plain(preset).isEmpty())) {
                port(
                        xml,
                        own,
                        kept.getOrDefault(ImportedAttributes.NAME, portOf(xml, "", key.name())),
                        key.isResult() ? "inout_port" : "input_port",
                        library.typeOf(key).orElseThrow(),
                        preset,
                        key.json().text("note"),
                        kept,
                        tree);
            }
        }
        if (!own.hasChildNodes()) {
            models.removeChild(own);
        }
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
        port.setAttribute("type", cppType(type));
        if (preset != null && Literals.expression(preset).isEmpty()) {
            XmlFile.set(port, "default", Scripts.plain(preset), at);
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

    private static String cppType(Type type) {
        if (type == Type.BOOL) {
            return "bool";
        }
        if (type == Type.NUMBER) {
            return "double";
        }
        return type == Type.ENTITY ? "int" : "std::string";
    }
}
