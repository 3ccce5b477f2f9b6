package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what a standard node and the attributes of any node compute, as scripts. */
final class NodeScripts {
    static final List<String> PRECONDITIONS = List.of("_failureIf", "_successIf", "_skipIf", "_while");
    static final List<String> POSTCONDITIONS = List.of("_onSuccess", "_onFailure", "_post", "_onHalted");

    private static final Map<String, Type> LOOPS =
            Map.of("LoopInt", Type.NUMBER, "LoopDouble", Type.NUMBER, "LoopBool", Type.BOOL, "LoopString", Type.TEXT);

    private NodeScripts() {}

    static boolean has(ForeignNode node, String attribute) {
        return !node.kept.getOrDefault(attribute, "").isBlank();
    }

    static List<Script> attribute(ForeignNode node, String name) throws Untranslatable {
        return ScriptParser.parse(node.kept.getOrDefault(name, ""));
    }

    /** The statements or the condition that the node consists of. Most nodes have none. */
    static List<Script> code(ForeignNode node) throws Untranslatable {
        return switch (node.type) {
            case "Script", "ScriptCondition" -> ScriptParser.parse(literal(node, "code"));
            case "Precondition" -> ScriptParser.parse(literal(node, "if"));
            case "SetBlackboard" ->
                List.of(Script.of(Script.Form.ASSIGNMENT, literal(node, "output_key"), port(node, "value")));
            case "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString", "BlackboardCheckBool" ->
                List.of(Script.of(Script.Form.BINARY, "==", port(node, "value_A"), port(node, "value_B")));
            default -> List.of();
        };
    }

    static Script port(ForeignNode node, String name) throws Untranslatable {
        ForeignNode.Given given = node.ports.get(name);
        if (given == null) {
            throw Untranslatable.port(name);
        }
        return Script.of(given);
    }

    /** The text of a port that cannot be a key here. */
    static String literal(ForeignNode node, String name) throws Untranslatable {
        Script value = port(node, name);
        if (value.form() != Script.Form.TEXT || value.text().isBlank()) {
            throw Untranslatable.port(name);
        }
        return value.text();
    }

    static String literal(ForeignNode node, String name, String otherwise) throws Untranslatable {
        return node.ports.containsKey(name) ? literal(node, name) : otherwise;
    }

    static long whole(Script value, String port) throws Untranslatable {
        if (PortValues.read(value.text(), Type.NUMBER).orElse(null) instanceof Json.Num number
                && number.value().doubleValue() == number.value().longValue()) {
            return number.value().longValue();
        }
        throw Untranslatable.port(port);
    }

    /** The type of the items, if it is one of the loops over a queue. */
    static Optional<Type> loopItem(ForeignNode node) {
        return Optional.ofNullable(LOOPS.get(node.type));
    }

    /** The key whose changes the node looks for, if it is such a node. */
    static Optional<String> watched(ForeignNode node) {
        if (!node.type.matches("WasEntryUpdated|SkipUnlessUpdated|WaitValueUpdate")) {
            return Optional.empty();
        }
        return Optional.ofNullable(node.ports.get("entry"))
                .map(ForeignNode.Given::text)
                .filter(key -> !key.isBlank());
    }
}
