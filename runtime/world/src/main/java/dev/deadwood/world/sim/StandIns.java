package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.compile.Linker;
import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeFactory;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.TaskNode;
import dev.deadwood.core.engine.Timer;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.project.Vocabularies;
import dev.deadwood.core.value.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays the parts of a game whose code the preview does not have, so that any tree can be tried. */
public final class StandIns implements Linker {
    @Override
    public Optional<NodeFactory> node(NodeType type) {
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
    public Optional<Routine.Maker> function(Routine function) {
        return routine(function, Vocabularies.BUILT_IN.functions());
    }

    @Override
    public Optional<Routine.Maker> property(Routine property) {
        return routine(property, Vocabularies.BUILT_IN.properties());
    }

    /** A game's routine is played by the built-in of the same name and types, or else gives a blank value. */
    private static Optional<Routine.Maker> routine(Routine declared, Map<String, Routine> builtIn) {
        if (declared.maker() != null) {
            return Optional.empty();
        }
        return Optional.ofNullable(builtIn.get(declared.name()))
                .filter(twin ->
                        twin.result().equals(declared.result()) && types(twin).equals(types(declared)))
                .map(Routine::maker)
                .or(() -> Optional.of(use -> Expression.constant(
                                declared.result(), declared.result().blank())
                        .code()));
    }

    private static List<Type> types(Routine routine) {
        return routine.parameters().stream().map(Routine.Parameter::type).toList();
    }

    private static final class Instant extends Node {
        private final boolean takesOver;
        private final Status result;

        Instant(NodeSite site, NodeType type) {
            super(site);
            takesOver = type.kind() == Kind.ACTION && type.takesOver();
            result = Status.of(type.standIn().succeeds());
        }

        @Override
        protected Status update(Run run, boolean entering) {
            if (takesOver) {
                run.takeOver();
            }
            return result;
        }
    }

    private static final class Timed extends TaskNode {
        private final NodeType.StandIn script;
        private final Timer timer;

        Timed(NodeSite site, NodeType.StandIn script) {
            super(site);
            this.script = script;
            timer = new Timer(Expression.constant(Type.NUMBER, script.seconds()), "", site::word);
        }

        @Override
        protected void start(Run run) {
            timer.start(run);
        }

        @Override
        protected Status step(Run run) {
            return timer.isUp(run) ? Status.of(script.succeeds()) : Status.RUNNING;
        }
    }
}
