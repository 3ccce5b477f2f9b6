package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.ExportedTrees;
import dev.deadwood.core.internal.run.NodeObserver;

/**
 * One way to run a case in Java.
 *
 * @param exported the compiled source of the case's export, or null
 * @param generates whether code is generated at run time, before the first tick
 * @param switches whether agents are watched in every third tick, and so change between generated code and the interpreter
 */
record JavaEngine(ExportedTrees exported, boolean generates, boolean switches) {
    static final JavaEngine INTERPRETER = new JavaEngine(null, false, false);

    private static final NodeObserver IDLE = new NodeObserver() {};

    <G> GameLinker<G> prepare(GameLinker<G> bindings) {
        if (exported != null) {
            bindings.useExported(exported);
        }
        return bindings;
    }

    void loaded(CompiledProgram<?> program) {
        if (generates) {
            program.hotTree().generateNow();
        }
        assertThat(program.hotTree().code() != null)
                .as("runs on generated code")
                .isEqualTo(generates || exported != null);
    }

    NodeObserver watcherIn(int tick) {
        return switches && tick % 3 == 2 ? IDLE : null;
    }
}
