package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.Linker;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledNodeFactory;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.TaskNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Placeholder code for the nodes and functions that a game declares, so that any tree can be tried. */
public final class PreviewBindings implements Linker {
    @Override
    public Optional<CompiledNodeFactory> node(NodeType type) {
        if (type.factory() != null) {
            return Optional.empty();
        }
        return Optional.of(
                switch (type.kind()) {
                    case DECORATOR, COMPOSITE, SUBTREE ->
                        requireNonNull(
                                requireNonNull(Vocabularies.BUILT_IN.nodes().get("sequence"))
                                        .factory());
                    case CONDITION, ACTION -> site -> new Instant(site, type);
                    case TASK -> site -> new Timed(site, type.standIn());
                });
    }

    @Override
    public Optional<FunctionType.Maker> function(FunctionType function) {
        return functionType(function, Vocabularies.BUILT_IN.functions());
    }

    @Override
    public Optional<FunctionType.Maker> property(FunctionType property) {
        return functionType(property, Vocabularies.BUILT_IN.properties());
    }

    /** A game's function is played by the built-in of the same name and types, or else gives a blank value. */
    private static Optional<FunctionType.Maker> functionType(FunctionType declared, Map<String, FunctionType> builtIn) {
        if (declared.maker() != null) {
            return Optional.empty();
        }
        return Optional.ofNullable(builtIn.get(declared.name()))
                .filter(same ->
                        same.result().equals(declared.result()) && types(same).equals(types(declared)))
                .map(FunctionType::maker)
                .or(() -> Optional.of(use -> Expression.constant(
                                declared.result(), declared.result().blank())
                        .code()));
    }

    private static List<Type> types(FunctionType functionType) {
        return functionType.parameters().stream()
                .map(FunctionType.Parameter::type)
                .toList();
    }

    private static final class Instant extends CompiledNode {
        private final boolean preempts;
        private final Status result;

        Instant(CompilerSite site, NodeType type) {
            super(site);
            preempts = type.kind() == NodeKind.ACTION && type.preempts();
            result = Status.of(type.standIn().succeeds());
        }

        @Override
        protected Status update(RunState run, boolean entering) {
            if (preempts) {
                run.haltPreempted();
            }
            return result;
        }
    }

    private static final class Timed extends TaskNode {
        private final NodeType.StandIn script;
        private final NodeTimer timer;

        Timed(CompilerSite site, NodeType.StandIn script) {
            super(site);
            this.script = script;
            timer = new NodeTimer(Expression.constant(Type.NUMBER, script.seconds()), "", site::word);
        }

        @Override
        protected void start(RunState run) {
            timer.start(run);
        }

        @Override
        protected Status step(RunState run) {
            return timer.isUp(run) ? Status.of(script.succeeds()) : Status.RUNNING;
        }
    }
}
