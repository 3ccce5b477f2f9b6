package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;

/**
 * Gives generated code the parts of its program that it does not spell out. An op is named by its node's flag and a path: an
 * index in {@link NodeData#topOps}, and then the index of each operand on the way down.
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

    /** A built-in node's code, made afresh to read some of its arguments from generated code. It works on the same memory. */
    public NodeCode code(int flag, NumberArgument[] arguments) {
        CompiledNode node = node(flag);
        if (arguments.length == 0 || linker.code.game.node(node.data()).isPresent()) {
            return node.code;
        }
        return linker.code.node(node.data(), new CodeSite(node, linker, arguments));
    }

    /** The path is a text, such as "2, 0, 1", since arrays would soon fill the 64 kB that a constructor may have. */
    public Evaluator op(int flag, String path) {
        CompiledNode node = node(flag);
        String[] steps = path.split(", ", -1);
        Op op = node.data().topOps().get(Integer.parseInt(steps[0]));
        for (int i = 1; i < steps.length; i++) {
            op = op.operand(Integer.parseInt(steps[i]));
        }
        return new NodeLinker(linker, node, 0).link(op);
    }
}
