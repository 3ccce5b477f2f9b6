package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.run.CompiledNodeFactory;
import java.util.Optional;
import java.util.Set;

/** Supplies a game's code to the compiler. Whatever it has none for is reported as unbound. */
public interface Linker {
    /** Binds nothing, which is enough to check a tree. */
    Linker NONE = new Linker() {};

    /** The code for a node type, which takes the place of any that is built in. */
    default Optional<CompiledNodeFactory> node(NodeType type) {
        return Optional.empty();
    }

    default Optional<FunctionType.Maker> function(FunctionType function) {
        return Optional.empty();
    }

    default Optional<FunctionType.Maker> property(FunctionType property) {
        return Optional.empty();
    }

    default <T> Optional<T> service(Class<T> type) {
        return Optional.empty();
    }

    /** The names that have code, from which a misspelt one is guessed. */
    default Set<String> names() {
        return Set.of();
    }

    /** This code, with an object that built-in code may ask for by its class. */
    default Linker serving(Object service) {
        Linker code = this;
        return new Linker() {
            @Override
            public Optional<CompiledNodeFactory> node(NodeType type) {
                return code.node(type);
            }

            @Override
            public Optional<FunctionType.Maker> function(FunctionType function) {
                return code.function(function);
            }

            @Override
            public Optional<FunctionType.Maker> property(FunctionType property) {
                return code.property(property);
            }

            @Override
            public <T> Optional<T> service(Class<T> type) {
                return type.isInstance(service) ? Optional.of(type.cast(service)) : code.service(type);
            }

            @Override
            public Set<String> names() {
                return code.names();
            }
        };
    }
}
