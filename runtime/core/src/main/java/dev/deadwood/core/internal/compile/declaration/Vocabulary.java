package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Types;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.Linker;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Everything that a project's trees can name, each kind by name. A project's own declaration hides a built-in of the same
 * name, so that a new built-in never breaks a project.
 */
public record Vocabulary(
        Map<String, NodeType> nodes,
        Map<String, FunctionType> functions,
        Map<String, FunctionType> properties,
        Map<String, EventType> events,
        ProjectNames projectNames,
        Types types) {
    public static final Vocabulary EMPTY =
            new Vocabulary(Map.of(), Map.of(), Map.of(), Map.of(), ProjectNames.NONE, new Types(List.of()));

    public Optional<NodeType> node(String name) {
        return Optional.ofNullable(nodes.get(name));
    }

    public Vocabulary withNodes(Collection<NodeType> more) {
        return new Vocabulary(add(nodes, more, NodeType::name), functions, properties, events, projectNames, types);
    }

    public Vocabulary withFunctions(Collection<FunctionType> more) {
        return new Vocabulary(nodes, add(functions, more, FunctionType::name), properties, events, projectNames, types);
    }

    public Vocabulary withProperties(Collection<FunctionType> more) {
        return new Vocabulary(nodes, functions, add(properties, more, FunctionType::name), events, projectNames, types);
    }

    public Vocabulary withEvents(Collection<EventType> more) {
        return new Vocabulary(nodes, functions, properties, add(events, more, EventType::name), projectNames, types);
    }

    public Vocabulary withProjectNames(ProjectNames all) {
        return new Vocabulary(nodes, functions, properties, events, all, types);
    }

    public Vocabulary withTypes(Types all) {
        return new Vocabulary(nodes, functions, properties, events, projectNames, all);
    }

    private static <T> Map<String, T> add(Map<String, T> known, Collection<T> more, Function<T, String> name) {
        Map<String, T> all = new LinkedHashMap<>(known);
        more.forEach(each -> all.put(name.apply(each), each));
        return Collections.unmodifiableMap(all);
    }

    /** What each event carries, if anything. */
    public SortedMap<String, Optional<Type>> eventTypes() {
        SortedMap<String, Optional<Type>> types = new TreeMap<>();
        events.forEach((name, event) -> types.put(name, Optional.ofNullable(event.value())));
        return types;
    }

    /** The engine's own code for these names, in a project that has this tick rate. */
    public Linker code(double tickRate) {
        return new Linker() {
            @Override
            public Map<String, Optional<Type>> events() {
                return eventTypes();
            }

            @Override
            public double tickRate() {
                return tickRate;
            }

            @Override
            public Optional<NodeBinding> node(NodeData node) {
                return Optional.ofNullable(nodes.get(node.info().type()))
                        .map(NodeType::code)
                        .map(code -> new NodeBinding(null, code));
            }

            @Override
            public Optional<FunctionCode> function(Callee function) {
                return Optional.ofNullable(functions.get(function.name())).map(FunctionType::code);
            }

            @Override
            public Optional<FunctionCode> property(Callee property) {
                return Optional.ofNullable(properties.get(property.name())).map(FunctionType::code);
            }
        };
    }
}
