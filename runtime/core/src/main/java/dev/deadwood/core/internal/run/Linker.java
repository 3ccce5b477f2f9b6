package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Supplies the code that a program calls. Whatever it has none for is reported as unbound. */
public interface Linker {
    int DEFAULT_TICK_RATE = 20;

    /** Binds nothing. */
    Linker NONE = new Linker() {};

    /**
     * Code for a node type.
     *
     * @param kind what the code is written as; null if it does all of a node's work, whatever its kind
     */
    record NodeBinding(@Nullable NodeKind kind, NodeCode.Factory factory) {}

    /** The code for a node, which takes the place of any that is built in. */
    default Optional<NodeBinding> node(NodeData node) {
        return Optional.empty();
    }

    default Optional<FunctionCode> function(Callee function) {
        return Optional.empty();
    }

    default Optional<FunctionCode> property(Callee property) {
        return Optional.empty();
    }

    default <T> Optional<T> service(Class<T> type) {
        return Optional.empty();
    }

    /** The game's classes and codecs for the types that it declares. */
    default GameValues values() {
        return GameValues.NONE;
    }

    /** Every event of the project, with the type of what it carries. The engine's own linker has these. */
    default Map<String, Optional<Type>> events() {
        return Map.of();
    }

    /** The project's tick rate. The engine's own linker has it. */
    default double tickRate() {
        return DEFAULT_TICK_RATE;
    }

    /** The names that have code, from which a misspelt one is guessed. */
    default Set<String> names() {
        return Set.of();
    }

    /** The source that an export generated for the game's trees, if the game has compiled it in. */
    default Optional<ExportedTrees> exported() {
        return Optional.empty();
    }

    /** This code, with an object that built-in code may ask for by its class. */
    default Linker serving(Object service) {
        Linker code = this;
        return new Linker() {
            @Override
            public Optional<NodeBinding> node(NodeData node) {
                return code.node(node);
            }

            @Override
            public Optional<FunctionCode> function(Callee function) {
                return code.function(function);
            }

            @Override
            public Optional<FunctionCode> property(Callee property) {
                return code.property(property);
            }

            @Override
            public <T> Optional<T> service(Class<T> type) {
                return type.isInstance(service) ? Optional.of(type.cast(service)) : code.service(type);
            }

            @Override
            public GameValues values() {
                return code.values();
            }

            @Override
            public Set<String> names() {
                return code.names();
            }

            @Override
            public Optional<ExportedTrees> exported() {
                return code.exported();
            }
        };
    }
}
