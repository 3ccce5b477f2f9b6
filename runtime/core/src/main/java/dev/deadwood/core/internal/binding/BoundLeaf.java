package dev.deadwood.core.internal.binding;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.run.Arguments;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.GameObjects;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.RunState;
import java.util.List;
import java.util.function.Predicate;

/** A game's condition or action. It is a record so that the JVM takes its fields for constants in generated code. */
record BoundLeaf<G>(Predicate<Call<G>> code, Arguments arguments) implements NodeCode {
    static Arguments arguments(CodeSite site, List<MemoryCell> slots) {
        NodeInfo info = site.node().info();
        return new Arguments(
                info.type(),
                info.path(),
                RandomHash.number(info.path()),
                site.arguments(),
                site.outputs(),
                slots,
                site.optionalService(GameObjects.class).orElse(null));
    }

    @Override
    public Status tick(RunState run) {
        return Status.of(code.test(run.call(arguments)));
    }
}
