package dev.deadwood.core.internal.compile.binding;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.internal.compile.Linker;
import dev.deadwood.core.internal.compile.UnboundException;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNodeFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The {@link Linker} that holds a game's code by name. The public {@code Bindings} forwards to it.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class GameLinker<G> implements Linker {
    private final Map<String, Function<NodeType, CompiledNodeFactory>> nodes = new HashMap<>();
    private final Map<String, FunctionType.Maker> functions = new HashMap<>();
    private final Map<String, FunctionType.Maker> properties = new HashMap<>();

    public GameLinker<G> condition(String name, Predicate<Call<G>> code) {
        return leaf(name, NodeKind.CONDITION, type -> site -> new BoundLeaf<>(site, type, code));
    }

    /** An action that returns whether it succeeded. */
    public GameLinker<G> action(String name, Predicate<Call<G>> code) {
        return leaf(name, NodeKind.ACTION, type -> site -> new BoundLeaf<>(site, type, code));
    }

    public GameLinker<G> task(String name, Task<G> code) {
        return leaf(name, NodeKind.TASK, type -> site -> new BoundTask<>(site, type, code));
    }

    /** A decorator or composite, or any node written as the built-in ones are. */
    public GameLinker<G> node(String name, CompiledNodeFactory factory) {
        nodes.put(name, type -> factory);
        return this;
    }

    /** A property of type number, or of type entity as an id. */
    public GameLinker<G> numberProperty(String name, ToDoubleFunction<G> getter) {
        return put(
                properties, name, use -> BoundFunctions.numberProperty(expect(use, Type.NUMBER, Type.ENTITY), getter));
    }

    public GameLinker<G> boolProperty(String name, Predicate<G> getter) {
        return put(properties, name, use -> BoundFunctions.boolProperty(expect(use, Type.BOOL), getter));
    }

    /** A property of any type, boxed as {@link Type} describes. */
    public GameLinker<G> property(String name, Function<G, ?> getter) {
        return put(properties, name, use -> BoundFunctions.property(use, getter));
    }

    /** A function of type number, or of type entity as an id. */
    public GameLinker<G> numberFunction(String name, ToDoubleFunction<Call<G>> code) {
        return put(functions, name, use -> BoundFunctions.numberFunction(expect(use, Type.NUMBER, Type.ENTITY), code));
    }

    public GameLinker<G> boolFunction(String name, Predicate<Call<G>> code) {
        return put(functions, name, use -> BoundFunctions.boolFunction(expect(use, Type.BOOL), code));
    }

    /** A function of any type, boxed as {@link Type} describes. */
    public GameLinker<G> function(String name, Function<Call<G>, ?> code) {
        return put(functions, name, use -> BoundFunctions.function(use, code));
    }

    @Override
    public Optional<CompiledNodeFactory> node(NodeType type) {
        return Optional.ofNullable(nodes.get(type.name())).map(binding -> binding.apply(type));
    }

    @Override
    public Optional<FunctionType.Maker> function(FunctionType function) {
        return Optional.ofNullable(functions.get(function.name()));
    }

    @Override
    public Optional<FunctionType.Maker> property(FunctionType property) {
        return Optional.ofNullable(properties.get(property.name()));
    }

    @Override
    public Set<String> names() {
        return Stream.of(nodes, functions, properties)
                .flatMap(bound -> bound.keySet().stream())
                .collect(Collectors.toSet());
    }

    private GameLinker<G> leaf(String name, NodeKind kind, Function<NodeType, CompiledNodeFactory> binding) {
        nodes.put(name, type -> {
            if (type.kind() != kind) {
                throw new UnboundException(say("It is declared as `{0}`, but bound as `{1}`.", type.kind(), kind));
            }
            return binding.apply(type);
        });
        return this;
    }

    private GameLinker<G> put(Map<String, FunctionType.Maker> functionTypes, String name, FunctionType.Maker maker) {
        functionTypes.put(name, use -> {
            // Such a function is computed on load, when there is no agent to call it for.
            if (use.functionType().pure()) {
                throw new UnboundException(say("To replace a built-in function, declare it in a .nodes.json file."));
            }
            return maker.make(use);
        });
        return this;
    }

    private static FunctionType.Use expect(FunctionType.Use use, Type... types) {
        if (!List.of(types).contains(use.functionType().result())) {
            throw new UnboundException(say(
                    "It is declared as `{0}`, but bound as `{1}`.",
                    use.functionType().result(), types[0]));
        }
        return use;
    }
}
