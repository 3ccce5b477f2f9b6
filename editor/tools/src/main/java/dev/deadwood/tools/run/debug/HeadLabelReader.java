package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.world.sim.Body;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Computes a {@link HeadLabel} for each creature that has a value for it. */
final class HeadLabelReader {
    /** Beyond this many creatures, only the watched one gets a label. */
    private static final int MOST = 2000;

    private final HeadLabel label;

    /** The expression as each tree sees it, by the tree's root. Cleared after an edit, so that it keeps no old programs. */
    private final Map<CompiledNode, Optional<Expression>> compiled = new HashMap<>();

    private final Map<CompiledNode, Message> names = new HashMap<>();
    private @Nullable CompiledContent content;
    private @Nullable ExpressionException mistake;

    HeadLabelReader(HeadLabel label) {
        this.label = label;
    }

    /** Throws an {@link EditRefusedException} if the expression means nothing to any kind of creature. */
    void check(LifeSimulation life) {
        if (label.kind() != HeadLabel.Kind.EXPRESSION) {
            return;
        }
        boolean isUnderstood = life.content().creatures().values().stream()
                .flatMap(kind -> rootsOf(kind.program(), kind.program().nodes()).stream())
                .anyMatch(root -> compile(root).isPresent());
        if (!isUnderstood && mistake != null) {
            throw new EditRefusedException(say("{0} {1}", mistake.problem(), mistake.hint()));
        }
    }

    /** By id. {@link DebugNames} names the nodes and creatures in them. */
    @SuppressWarnings("ReferenceEquality") // Comparing the contents whole on each frame would be slow.
    Map<Integer, Message> read(LifeSimulation life, int watched) {
        if (label.kind() == HeadLabel.Kind.NOTHING) {
            return Map.of();
        }
        if (content != life.content()) {
            content = life.content();
            compiled.clear();
            names.clear();
        }
        Map<Integer, Message> labels = new HashMap<>();
        Stream.concat(life.beings().stream().limit(MOST), Stream.ofNullable(life.find(watched)))
                .filter(SimulatedBeing::isAlive)
                .forEach(being -> (label.kind() == HeadLabel.Kind.STATE ? stateOf(being) : valueOf(being, life))
                        .ifPresent(text -> labels.put(Body.idOf(being.id()), text)));
        return Collections.unmodifiableMap(labels);
    }

    private Optional<Message> stateOf(SimulatedBeing being) {
        List<CompiledNode> running = being.agent().running();
        Optional<Message> states = running.stream()
                .filter(DeclaredType::isState)
                .map(state -> names.computeIfAbsent(
                        state, same -> say("{0}", NodeName.of(state).unquoted())))
                .reduce((outer, inner) -> say("{0} › {1}", outer, inner));
        if (states.isPresent() || running.isEmpty()) {
            return states;
        }
        return Optional.of(names.computeIfAbsent(
                running.get(running.size() - 1),
                task -> say("{0}", Activity.of(task, running).shortName().unquoted())));
    }

    /** A name is looked up in the brain, and then in the subtrees that are running. */
    private Optional<Message> valueOf(SimulatedBeing being, LifeSimulation life) {
        CompiledProgram<?> program = being.agent().program();
        return compile(program.root())
                .or(() -> rootsOf(program, being.agent().running()).stream()
                        .flatMap(root -> compile(root).stream())
                        .findFirst())
                .map(expression -> {
                    RunState run = life.frameOf(being.agent());
                    ShownValue value = expression.shown(run);
                    run.takeFault();
                    return say("{0}", value);
                });
    }

    /** The brain's root, and those of the subtrees that are among the nodes. */
    private static List<CompiledNode> rootsOf(CompiledProgram<?> program, Collection<CompiledNode> nodes) {
        List<CompiledNode> roots = new ArrayList<>(List.of(program.root()));
        nodes.stream().filter(DeclaredType::isSubtree).forEach(call -> roots.addAll(call.children()));
        return roots;
    }

    private Optional<Expression> compile(CompiledNode root) {
        return compiled.computeIfAbsent(root, same -> {
            try {
                return Optional.of(root.debugInfo().compile(label.expression(), Type.ANY));
            } catch (ExpressionException notHere) {
                mistake = requireNonNullElse(mistake, notHere);
                return Optional.empty();
            }
        });
    }
}
