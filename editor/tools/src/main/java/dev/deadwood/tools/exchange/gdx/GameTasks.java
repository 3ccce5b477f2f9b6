package dev.deadwood.tools.exchange.gdx;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.model.document.Documents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Describes the game's own task classes, from how the files use them. */
final class GameTasks {
    private final Map<String, ForeignType> types;
    private final Problems notes;
    private final Map<String, ForeignType> byClass = new HashMap<>();
    private final List<ForeignNode> uses = new ArrayList<>();

    GameTasks(Map<String, ForeignType> types, Problems notes) {
        this.types = types;
        this.notes = notes;
    }

    /** A node for one use of a class. The type is named after the class's first alias. */
    ForeignNode use(String id, Statement task, String className) {
        ForeignType type = byClass.computeIfAbsent(className, any -> declare(task, className));
        if (task.name().endsWith("?")) {
            type.kind = NodeKind.CONDITION;
        }
        task.attributes().forEach((name, value) -> {
            ForeignType.Port known = type.ports.get(name);
            Type portType = known == null || known.type() == typeOf(value) ? typeOf(value) : Type.TEXT;
            type.ports.put(name, new ForeignType.Port(false, portType, "", "", Map.of()));
        });
        ForeignNode node = new ForeignNode(task.place(), id, type.name);
        uses.add(node);
        return node;
    }

    /** Completes the types, once all files are read and linked. */
    void finish(List<ForeignNode> guards) {
        markInstant(guards);
        for (ForeignNode node : uses) {
            for (String attribute : requireNonNull(types.get(node.type)).ports.keySet()) {
                if (!node.ports.containsKey(attribute)) {
                    node.lose(
                            notes,
                            say("`{0}` is left out here, and only its Java class knows the default.", attribute),
                            say("Fill it in, or give the declaration that default."));
                }
            }
        }
    }

    /** gdx-ai throws if a guard takes time, so a leaf that one uses is no task. */
    private void markInstant(List<ForeignNode> guards) {
        for (ForeignNode node : ForeignTree.reachedFrom(guards)) {
            ForeignType type = types.get(node.type);
            if (node.isDeclared() && type != null && type.kind == null) {
                type.kind = NodeKind.ACTION;
            }
        }
    }

    private ForeignType declare(Statement task, String className) {
        String alias = task.name().replaceFirst(".*[.$](?=\\w)", "").replace("?", "");
        ForeignType type = new ForeignType(Documents.unique(
                alias,
                name -> types.containsKey(name) || StandardTasks.named(name).isPresent()));
        type.help = className;
        types.put(type.name, type);
        return type;
    }

    private static Type typeOf(Json value) {
        if (value instanceof Json.Num) {
            return Type.NUMBER;
        }
        return value instanceof Json.Bool ? Type.BOOL : Type.TEXT;
    }
}
