package dev.deadwood.tools.run.trace;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.NodeTypeBuilder;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.NodeKind;
import java.util.ArrayList;
import java.util.List;

/** Declares and binds the leaves of a case, and writes down what they are told to do. */
final class ScriptedLeaves {
    final GameLinker<Object> bindings = new GameLinker<>();
    final List<NodeType> types = new ArrayList<>();
    final List<String> events = new ArrayList<>();
    int tick;

    ScriptedLeaves(Cursor leaves) {
        leaves.members().forEach(this::add);
    }

    private void add(Cursor leaf) {
        String name = leaf.key();
        NodeKind kind = switch (leaf.at("kind").text()) {
            case "condition" -> NodeKind.CONDITION;
            case "action" -> NodeKind.ACTION;
            default -> NodeKind.TASK;
        };
        Script script = Script.read(leaf.at("script"), kind == NodeKind.TASK ? "SFRD" : "SF");
        NodeTypeBuilder type = NodeType.named(name, kind, "")
                .preempts(leaf.object().flag("takesOver"))
                .refinedBy(ScriptedLeaves::whateverIsGiven);
        if (kind == NodeKind.TASK && leaf.object().flag("oftenInstant")) {
            type.traits(NodeTrait.OFTEN_INSTANT);
        }
        types.add(type.ofGame());
        switch (kind) {
            case CONDITION -> bindings.condition(name, call -> script.at(tick) == 'S');
            case ACTION ->
                bindings.action(name, call -> {
                    events.add("run " + name);
                    return script.at(tick) == 'S';
                });
            default -> bindings.task(name, new ScriptedTask(name, script));
        }
    }

    /** A scripted leaf ignores its arguments, so a game's tree can be pasted into a case as it is. */
    private static List<Field> whateverIsGiven(List<Field> declared, NodeContext context) {
        return context.node().args().members().keySet().stream()
                .map(name -> Field.optional(name, Shape.Open.OPEN, ""))
                .toList();
    }

    private final class ScriptedTask implements Task<Object> {
        private final String name;
        private final Script script;

        ScriptedTask(String name, Script script) {
            this.name = name;
            this.script = script;
        }

        @Override
        public boolean canStart(Call<Object> call) {
            return script.at(tick) != 'D';
        }

        @Override
        public void start(Call<Object> call) {
            events.add("start " + name);
        }

        @Override
        public Status tick(Call<Object> call) {
            events.add("tick " + name);
            return script.status(tick);
        }

        @Override
        public void halt(Call<Object> call) {
            events.add("halt " + name);
        }
    }
}
