package dev.deadwood.tools.exchange.foreign;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares foreign node types, under names that hide nothing of the project's. */
final class Declarations {
    private static final String CATEGORY = "Imported";

    private final Map<String, String> names = new HashMap<>();
    private final List<Json> fresh = new ArrayList<>();

    Declarations(Map<String, ForeignType> types, TypeInference typing, SourceProject project) {
        Map<String, Json.Obj> known = new HashMap<>();
        project.files(FileFormat.NODES)
                .forEach(file -> file.json().objects("nodes").forEach(each -> known.put(each.text("name"), each)));
        Set<String> taken = new HashSet<>(project.library().vocabulary().nodes().keySet());
        for (ForeignType type : types.values()) {
            Json.Obj declared = declare(type, typing);
            String name = Documents.unique(
                    type.name.isBlank() ? "node" : type.name,
                    each -> (taken.contains(each) || (!each.equals(type.name) && types.containsKey(each)))
                            && !covers(known.get(each), declared, type.name));
            names.put(type.name, name);
            if (taken.add(name)) {
                if (!name.equals(type.name)) {
                    type.kept.put(ImportedAttributes.NAME, type.name);
                }
                fresh.add(ImportedAttributes.addTo(declared.with("name", name), type.kept));
            }
        }
    }

    String nameOf(String type) {
        return requireNonNull(names.get(type));
    }

    /** The file of those that the project lacks, if it lacks any. Other trees may use the rest of the file that it replaces. */
    Optional<Json.Obj> file(Json.Obj replaced) {
        List<Json> all = new ArrayList<>(fresh);
        replaced.objects("nodes").stream()
                .filter(old -> !names.containsValue(old.text("name")))
                .forEach(all::add);
        return all.isEmpty() ? Optional.empty() : Optional.of(replaced.with("nodes", Json.of(all)));
    }

    /** Takes the model of each type that the trees use but their files do not describe from an earlier import, if there was one. */
    static void recall(List<ForeignTree> trees, Map<String, ForeignType> types, SourceProject project) {
        Set<String> used = trees.stream()
                .flatMap(tree -> tree.nodes().stream())
                .filter(ForeignNode::isDeclared)
                .map(node -> node.type)
                .collect(Collectors.toSet());
        project.files(FileFormat.NODES).stream()
                .flatMap(file -> file.json().objects("nodes").stream())
                .filter(known -> used.contains(foreignName(known))
                        && known.text("category").equals(CATEGORY))
                .forEach(known -> types.computeIfAbsent(foreignName(known), name -> modelOf(name, known)));
    }

    private static ForeignType modelOf(String name, Json.Obj known) {
        ForeignType type = new ForeignType(name);
        type.kind = Stream.of(NodeKind.CONDITION, NodeKind.ACTION)
                .filter(kind -> kind.toString().equals(known.text("kind")))
                .findFirst()
                .orElse(null);
        for (Json.Obj port : known.objects("args")) {
            Json preset = port.get("default");
            type.ports.put(
                    port.text("name"),
                    new ForeignType.Port(
                            port.flag("output"),
                            typeOf(port),
                            preset == null || preset instanceof Json.Str ? port.text("default") : preset.toString(),
                            port.text("help"),
                            ImportedAttributes.of(port)));
        }
        return type;
    }

    private static String foreignName(Json.Obj known) {
        return ImportedAttributes.of(known).getOrDefault(ImportedAttributes.NAME, known.text("name"));
    }

    /** Whether what an earlier import declared can stand for this. */
    private static boolean covers(Json.@Nullable Obj known, Json.Obj wanted, String foreignName) {
        Function<Json.Obj, List<Object>> essence = port ->
                List.of(port.text("name"), port.text("type"), port.flag("output"), String.valueOf(port.get("default")));
        return known != null
                && foreignName(known).equals(foreignName)
                && known.text("kind").equals(wanted.text("kind"))
                && known.objects("args").stream().allMatch(port -> port.flag("output") || port.get("default") != null)
                && known.objects("args").stream()
                        .map(essence)
                        .toList()
                        .containsAll(
                                wanted.objects("args").stream().map(essence).toList());
    }

    private static Json.Obj declare(ForeignType type, TypeInference typing) {
        NodeKind kind = requireNonNullElse(type.kind, NodeKind.TASK);
        List<Json.Obj> arguments = type.ports.entrySet().stream()
                .map(port -> argument(port.getKey(), port.getValue(), typing.ofPort(type.name, port.getKey())))
                .toList();
        return Json.Obj.EMPTY
                .with("kind", kind.toString())
                .with("category", CATEGORY)
                .with("title", Translation.unlessEmpty(type.title))
                .with("help", Translation.unlessEmpty(type.help))
                .with("oftenInstant", kind == NodeKind.TASK && type.isOftenInstant ? Json.of(true) : null)
                .with(
                        "standIn",
                        kind == NodeKind.TASK && type.isInstantInPreview ? Json.Obj.EMPTY.with("seconds", 0) : null)
                .with("takesTime", kind == NodeKind.DECORATOR || kind == NodeKind.COMPOSITE ? Json.of(true) : null)
                .with("args", arguments.isEmpty() ? null : Json.of(arguments));
    }

    /** Other tools let any port be left out, so each has a default. */
    private static Json.Obj argument(String name, ForeignType.Port port, Type type) {
        Map<String, String> kept = new TreeMap<>(port.kept());
        kept.putIfAbsent(ImportedAttributes.FORM, "");
        return ImportedAttributes.addTo(Json.Obj.EMPTY, kept)
                .with("name", name)
                .with("type", type.toString())
                .with("help", Translation.unlessEmpty(port.help()))
                .with("output", port.isOutput() ? Json.of(true) : null)
                .with(
                        "default",
                        port.isOutput()
                                ? null
                                : PortValues.read(port.preset(), type).orElse(Values.toJson(type.blank())));
    }

    private static Type typeOf(Json.Obj port) {
        if (port.text("type").equals("number")) {
            return Type.NUMBER;
        }
        return port.text("type").equals("bool") ? Type.BOOL : Type.TEXT;
    }
}
