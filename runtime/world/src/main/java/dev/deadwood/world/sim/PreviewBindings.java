package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.RunState;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Placeholder code for the nodes and functions that a game declares, so that any tree can be tried. */
public final class PreviewBindings implements Linker {
    private final Vocabulary vocabulary;

    public PreviewBindings(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    @Override
    public Optional<NodeBinding> node(NodeData node) {
        NodeType type = vocabulary.nodes().get(node.info().type());
        if (type == null || type.isBuiltIn()) {
            return Optional.empty();
        }
        Status result = Status.of(type.standIn().succeeds());
        return Optional.of(new NodeBinding(type.kind(), site -> switch (type.kind()) {
            case DECORATOR, COMPOSITE, SUBTREE -> sequence(site.node());
            case CONDITION, ACTION -> run -> result;
            case TASK ->
                new Timed(
                        new NodeTimer(
                                Expression.constant(Type.NUMBER, type.standIn().seconds()), "", site::word),
                        result);
        }));
    }

    @Override
    public Optional<FunctionCode> function(Callee function) {
        return standIn(function, vocabulary.functions(), Vocabularies.BUILT_IN.functions());
    }

    @Override
    public Optional<FunctionCode> property(Callee property) {
        return standIn(property, vocabulary.properties(), Vocabularies.BUILT_IN.properties());
    }

    private static NodeCode sequence(CompiledNode node) {
        return run -> node.tickInTurn(run, Math.max(0, node.runningChild(run)), Status.SUCCESS);
    }

    /** A game's function is played by the built-in of the same name and types, or else gives a blank value. */
    private static Optional<FunctionCode> standIn(
            Callee callee, Map<String, FunctionType> declared, Map<String, FunctionType> builtIn) {
        if (!callee.isGames()) {
            return Optional.empty();
        }
        FunctionType own = requireNonNull(declared.get(callee.name()));
        FunctionType same = builtIn.get(callee.name());
        if (same == null || !same.result().equals(own.result()) || !types(same).equals(types(own))) {
            return Optional.of(
                    use -> Evaluator.constant(use.result(), use.result().blank()));
        }
        FunctionType.Definition definition = same.definition();
        if (definition == null) {
            return Optional.ofNullable(same.code());
        }
        return Optional.of(use -> use.linker()
                .apply(definition.lower(new FunctionType.Use(
                        callee.name(),
                        use.arguments().stream().map(Expression::op).toList(),
                        Ops.roll(use.randomId(), Ops.number(0)),
                        event -> Ops.FALSE))));
    }

    private static List<Type> types(FunctionType functionType) {
        return functionType.parameters().stream()
                .map(FunctionType.Parameter::type)
                .toList();
    }

    private record Timed(NodeTimer timer, Status result) implements NodeCode {
        @Override
        public void start(RunState run) {
            timer.start(run);
        }

        @Override
        public Status tick(RunState run) {
            return timer.isUp(run) ? result : Status.RUNNING;
        }
    }
}
