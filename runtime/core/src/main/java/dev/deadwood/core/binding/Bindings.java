package dev.deadwood.core.binding;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.compile.Linker;
import dev.deadwood.core.compile.Unbound;
import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.NodeFactory;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.value.Type;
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
 * A game's code for what it declares in {@code .nodes.json} files, by name. Binding the name of a built-in replaces it.
 * Functions and properties must have no side effects; their number and bool forms do not allocate.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class Bindings<G> implements Linker {
    private final Map<String, Function<NodeType, NodeFactory>> nodes = new HashMap<>();
    private final Map<String, Routine.Maker> functions = new HashMap<>();
    private final Map<String, Routine.Maker> properties = new HashMap<>();

    public Bindings<G> condition(String name, Predicate<Call<G>> code) {
        return leaf(name, Kind.CONDITION, type -> site -> new BoundLeaf<>(site, type, code));
    }

    /** An action that returns whether it succeeded. */
    public Bindings<G> action(String name, Predicate<Call<G>> code) {
        return leaf(name, Kind.ACTION, type -> site -> new BoundLeaf<>(site, type, code));
    }

    public Bindings<G> task(String name, Task<G> code) {
        return leaf(name, Kind.TASK, type -> site -> new BoundTask<>(site, type, code));
    }

    /** A decorator or composite, or any node written as the built-in ones are. */
    public Bindings<G> node(String name, NodeFactory factory) {
        nodes.put(name, type -> factory);
        return this;
    }

    /** A property of type number, or of type entity as an id. */
    public Bindings<G> numberProperty(String name, ToDoubleFunction<G> getter) {
        return put(
                properties, name, use -> BoundRoutines.numberProperty(expect(use, Type.NUMBER, Type.ENTITY), getter));
    }

    public Bindings<G> boolProperty(String name, Predicate<G> getter) {
        return put(properties, name, use -> BoundRoutines.boolProperty(expect(use, Type.BOOL), getter));
    }

    /** A property of any type, boxed as {@link Type} describes. */
    public Bindings<G> property(String name, Function<G, ?> getter) {
        return put(properties, name, use -> BoundRoutines.property(use, getter));
    }

    /** A function of type number, or of type entity as an id. */
    public Bindings<G> numberFunction(String name, ToDoubleFunction<Call<G>> code) {
        return put(functions, name, use -> BoundRoutines.numberFunction(expect(use, Type.NUMBER, Type.ENTITY), code));
    }

    public Bindings<G> boolFunction(String name, Predicate<Call<G>> code) {
        return put(functions, name, use -> BoundRoutines.boolFunction(expect(use, Type.BOOL), code));
    }

    /** A function of any type, boxed as {@link Type} describes. */
    public Bindings<G> function(String name, Function<Call<G>, ?> code) {
        return put(functions, name, use -> BoundRoutines.function(use, code));
    }

    @Override
    public Optional<NodeFactory> node(NodeType type) {
        return Optional.ofNullable(nodes.get(type.name())).map(binding -> binding.apply(type));
    }

    @Override
    public Optional<Routine.Maker> function(Routine function) {
        return Optional.ofNullable(functions.get(function.name()));
    }

    @Override
    public Optional<Routine.Maker> property(Routine property) {
        return Optional.ofNullable(properties.get(property.name()));
    }

    @Override
    public Set<String> names() {
        return Stream.of(nodes, functions, properties)
                .flatMap(bound -> bound.keySet().stream())
                .collect(Collectors.toSet());
    }

    private Bindings<G> leaf(String name, Kind kind, Function<NodeType, NodeFactory> binding) {
        nodes.put(name, type -> {
            if (type.kind() != kind) {
                throw new Unbound(say("It is declared as `{0}`, but bound as `{1}`.", type.kind(), kind));
            }
            return binding.apply(type);
        });
        return this;
    }

    private Bindings<G> put(Map<String, Routine.Maker> routines, String name, Routine.Maker maker) {
        routines.put(name, use -> {
            // Such a function is worked out on load, when there is no agent to call it for.
            if (use.routine().pure()) {
                throw new Unbound(say("To replace a built-in function, declare it in a .nodes.json file."));
            }
            return maker.make(use);
        });
        return this;
    }

    private static Routine.Use expect(Routine.Use use, Type... types) {
        if (!List.of(types).contains(use.routine().result())) {
            throw new Unbound(say(
                    "It is declared as `{0}`, but bound as `{1}`.",
                    use.routine().result(), types[0]));
        }
        return use;
    }
}
