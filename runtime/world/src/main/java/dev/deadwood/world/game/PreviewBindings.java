package dev.deadwood.world.game;

import static dev.deadwood.core.problem.Message.say;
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
import dev.deadwood.core.internal.run.GameValues;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The preview's code for what a game declares: the plugin's, or else a placeholder, so that any tree can be tried. */
final class PreviewBindings implements Linker {
    private static final Message FAILED =
            say("Failed: the preview does not have the game's code for it, and its stand-in fails");

    private final Vocabulary vocabulary;
    private final Linker plugin;

    /** {@code vocabulary} is the one with the stand-ins in place. */
    PreviewBindings(Vocabulary vocabulary, Linker plugin) {
        this.vocabulary = vocabulary;
        this.plugin = plugin;
    }

    @Override
    public Optional<NodeBinding> node(NodeData node) {
        return plugin.node(node)
                .or(() -> vocabulary
                        .node(node.info().type())
                        .filter(type -> !type.isBuiltIn())
                        .map(PreviewBindings::fixedResult));
    }

    @Override
    public Optional<FunctionCode> function(Callee function) {
        return plugin.function(function)
                .or(() -> standIn(function, vocabulary.functions(), Vocabularies.BUILT_IN.functions()));
    }

    @Override
    public Optional<FunctionCode> property(Callee property) {
        return plugin.property(property)
                .or(() -> standIn(property, vocabulary.properties(), Vocabularies.BUILT_IN.properties()));
    }

    @Override
    public GameValues values() {
        return plugin.values();
    }

    /** The built-in that has the name and the types of one of the game's. */
    static Optional<FunctionType> builtInLike(FunctionType own, Map<String, FunctionType> builtIn) {
        return Optional.ofNullable(builtIn.get(own.name()))
                .filter(same ->
                        same.result().equals(own.result()) && types(same).equals(types(own)));
    }

    private static NodeBinding fixedResult(NodeType type) {
        return new NodeBinding(type.kind(), site -> switch (type.kind()) {
            case DECORATOR, COMPOSITE, SUBTREE -> sequence(site.node());
            case CONDITION, ACTION -> ending(type, site.node());
            case TASK ->
                new Timed(
                        new NodeTimer(
                                Expression.constant(Type.NUMBER, type.standIn().seconds()), "", site::word),
                        ending(type, site.node()));
        });
    }

    private static NodeCode ending(NodeType type, CompiledNode node) {
        if (type.standIn().succeeds()) {
            return run -> Status.SUCCESS;
        }
        return run -> {
            run.note(node, FAILED);
            return Status.FAILURE;
        };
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
        FunctionType same = builtInLike(requireNonNull(declared.get(callee.name())), builtIn)
                .orElse(null);
        if (same == null) {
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

    private record Timed(NodeTimer timer, NodeCode ending) implements NodeCode {
        @Override
        public void start(RunState run) {
            timer.start(run);
        }

        @Override
        public Status tick(RunState run) {
            return timer.isUp(run) ? ending.tick(run) : Status.RUNNING;
        }
    }
}
