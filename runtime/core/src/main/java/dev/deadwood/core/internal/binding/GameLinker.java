package dev.deadwood.core.internal.binding;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.ExportedTrees;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.GameType;
import dev.deadwood.core.internal.run.GameValues;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.UnboundException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Linker} that holds a game's code by name. The public {@code Bindings} forwards to it.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class GameLinker<G> implements Linker {
    private final Map<String, NodeBinding> nodes = new HashMap<>();
    private final Map<String, FunctionCode> functions = new HashMap<>();
    private final Map<String, FunctionCode> properties = new HashMap<>();
    private final Map<String, GameType<?>> types = new HashMap<>();
    private final List<Object> services = new ArrayList<>();
    private @Nullable ExportedTrees exported;

    public GameLinker<G> condition(String name, Predicate<Call<G>> code) {
        return put(nodes, name, new NodeBinding(NodeKind.CONDITION, leaf(code)));
    }

    /** An action that returns whether it succeeded. */
    public GameLinker<G> action(String name, Predicate<Call<G>> code) {
        return put(nodes, name, new NodeBinding(NodeKind.ACTION, leaf(code)));
    }

    public GameLinker<G> task(String name, Task<G> code) {
        return put(nodes, name, new NodeBinding(NodeKind.TASK, site -> BoundTask.of(site, code)));
    }

    /** A decorator or composite, or any node whose code does all of its work. */
    public GameLinker<G> node(String name, NodeCode.Factory factory) {
        return put(nodes, name, new NodeBinding(null, factory));
    }

    /** A property of type number, or of type entity as an id. */
    public GameLinker<G> numberProperty(String name, ToDoubleFunction<G> getter) {
        return put(
                properties,
                name,
                use -> BoundFunctions.numberProperty(
                        expect(use, Type.NUMBER, Type.ENTITY), BoundFunctions.asResult(use, getter)));
    }

    public GameLinker<G> entityProperty(String name, ToLongFunction<G> getter) {
        return put(
                properties,
                name,
                use -> BoundFunctions.numberProperty(expect(use, Type.ENTITY), BoundFunctions.asWord(use, getter)));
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
        return put(
                functions,
                name,
                use -> BoundFunctions.numberFunction(
                        expect(use, Type.NUMBER, Type.ENTITY), BoundFunctions.asResult(use, code)));
    }

    public GameLinker<G> entityFunction(String name, ToLongFunction<Call<G>> code) {
        return put(
                functions,
                name,
                use -> BoundFunctions.numberFunction(expect(use, Type.ENTITY), BoundFunctions.asWord(use, code)));
    }

    public GameLinker<G> boolFunction(String name, Predicate<Call<G>> code) {
        return put(functions, name, use -> BoundFunctions.boolFunction(expect(use, Type.BOOL), code));
    }

    /** A function of any type, boxed as {@link Type} describes. */
    public GameLinker<G> function(String name, Function<Call<G>, ?> code) {
        return put(functions, name, use -> BoundFunctions.function(use, code));
    }

    public GameLinker<G> type(GameType<?> type) {
        return put(types, type.name(), type);
    }

    /** Gives built-in code these objects, in place of any others. It asks for them by their classes. */
    public void serve(List<Object> all) {
        services.clear();
        services.addAll(all);
    }

    /** One that later bindings do not change. A program keeps its linker, as its generated code is linked later. */
    public GameLinker<G> copy() {
        GameLinker<G> copy = new GameLinker<>();
        copy.nodes.putAll(nodes);
        copy.functions.putAll(functions);
        copy.properties.putAll(properties);
        copy.types.putAll(types);
        copy.services.addAll(services);
        copy.exported = exported;
        return copy;
    }

    /** Has trees run on the source that an export generated. */
    public void useExported(ExportedTrees trees) {
        exported = trees;
    }

    @Override
    public Optional<NodeBinding> node(NodeData node) {
        return nodeOfType(node.info().type());
    }

    /** The code that is bound to the name of a node type. */
    public Optional<NodeBinding> nodeOfType(String type) {
        return Optional.ofNullable(nodes.get(type));
    }

    @Override
    public Optional<FunctionCode> function(Callee function) {
        return Optional.ofNullable(functions.get(function.name()));
    }

    @Override
    public Optional<FunctionCode> property(Callee property) {
        return Optional.ofNullable(properties.get(property.name()));
    }

    @Override
    public <T> Optional<T> service(Class<T> type) {
        return services.stream().filter(type::isInstance).findFirst().map(type::cast);
    }

    @Override
    public GameValues values() {
        return new GameValues(types.values());
    }

    @Override
    public Set<String> names() {
        return Stream.of(nodes, functions, properties)
                .flatMap(bound -> bound.keySet().stream())
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<ExportedTrees> exported() {
        return Optional.ofNullable(exported);
    }

    private NodeCode.Factory leaf(Predicate<Call<G>> code) {
        return site -> new BoundLeaf<>(code, BoundLeaf.arguments(site, List.of()));
    }

    private <T> GameLinker<G> put(Map<String, T> all, String name, T code) {
        all.put(name, code);
        return this;
    }

    private static FunctionCode.Use expect(FunctionCode.Use use, Type... types) {
        if (!List.of(types).contains(use.result())) {
            throw new UnboundException(say("It is declared as `{0}`, but bound as `{1}`.", use.result(), types[0]));
        }
        return use;
    }
}
