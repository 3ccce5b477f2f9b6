package dev.deadwood.tools.exchange.behavior3lua;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** The definitions in a project's {@code .b3-setting} file, which say what kind each of the game's nodes is and what it takes. */
final class NodeSettings {
    static final String USUAL_FILE = "node-config.b3-setting";

    private final Map<String, Cursor> definitions = new HashMap<>();

    /** {@code top} is as {@link ForeignFiles#readJson} gives it. */
    static boolean recognises(Cursor top) {
        List<Cursor> items = top.at(ForeignFiles.ITEMS).items();
        return !items.isEmpty()
                && items.stream()
                        .allMatch(item ->
                                item.at("name").isPresent() && item.at("type").isPresent());
    }

    void add(Cursor top) {
        top.at(ForeignFiles.ITEMS)
                .items()
                .forEach(item -> definitions.putIfAbsent(item.at("name").text(), item));
    }

    /** The type of a node that is declared as the game's own, if it has a definition. */
    Optional<ForeignType> typeOf(String name) {
        Cursor at = definitions.get(name);
        if (at == null) {
            return Optional.empty();
        }
        ForeignType type = new ForeignType(name);
        type.kind = kindOf(at);
        type.help = (at.at("desc").text() + "\n" + at.at("doc").text()).strip();
        for (Cursor argument : at.at("args").items()) {
            if (!argument.at("name").text().isBlank()) {
                type.ports.put(
                        argument.at("name").text(),
                        new ForeignType.Port(
                                false,
                                typeNamed(argument.at("type").text()),
                                ForeignFiles.textOf(argument.at("default")),
                                argument.at("desc").text(),
                                Map.of()));
            }
        }
        addVariables(type, at.at("input"), NestedTreeReader::input, false);
        addVariables(type, at.at("output"), NestedTreeReader::output, true);
        return Optional.of(type);
    }

    private static void addVariables(ForeignType type, Cursor list, IntFunction<String> port, boolean isOutput) {
        List<Cursor> labels = list.items();
        for (int i = 0; i < labels.size(); i++) {
            type.ports.put(
                    port.apply(i),
                    new ForeignType.Port(isOutput, null, "", labels.get(i).text(), Map.of()));
        }
    }

    /** A condition of ours changes nothing, so one with an output is an action. */
    private static NodeKind kindOf(Cursor at) {
        String kind = at.at("type").text().toLowerCase(Locale.ROOT);
        if (kind.startsWith("composite")) {
            return NodeKind.COMPOSITE;
        }
        if (kind.startsWith("condition")) {
            return at.at("output").items().isEmpty() ? NodeKind.CONDITION : NodeKind.ACTION;
        }
        List<Cursor> statuses = at.at("status").items();
        boolean isInstant = !statuses.isEmpty()
                && statuses.stream().noneMatch(status -> status.text().contains("running"));
        return isInstant ? NodeKind.ACTION : NodeKind.TASK;
    }

    /** A question mark says that the argument may be left out. Lists and code are kept as text. */
    private static Type typeNamed(String name) {
        return switch (name.replace("?", "")) {
            case "int", "float" -> Type.NUMBER;
            case "bool", "boolean" -> Type.BOOL;
            default -> Type.TEXT;
        };
    }
}
