package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives generated code the parts of its program that it does not spell out. An op is named by its node's flag and a path: first
 * 0 for the entry guard, 1 for the while guard, 2 for the tick or 3 and more for an argument, and then the index of each operand on the way down.
 */
public final class CodeLink {
    private final CompiledProgram<?> program;
    private final ExpressionLinker linker;

    CodeLink(CompiledProgram<?> program, CodeLookup code) {
        this.program = program;
        linker = new ExpressionLinker(code.afresh());
    }

    public CompiledProgram<?> program() {
        return program;
    }

    public CompiledNode node(int flag) {
        return program.node(flag);
    }

    public NodeCode code(int flag) {
        return node(flag).code;
    }

    public Evaluator op(int flag, int... path) {
        CompiledNode node = node(flag);
        NodeData data = node.data();
        List<Op> tops = new ArrayList<>(List.of(data.entryGuard(), data.whileGuard(), data.tick()));
        tops.addAll(data.signature().arguments().values());
        Op op = tops.get(path[0]);
        for (int i = 1; i < path.length; i++) {
            op = op.operand(path[i]);
        }
        return new NodeLinker(linker, node, 0).link(op);
    }
}
