package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Services;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the code for nodes and functions, and notes the first use of each that has none. */
final class CodeLookup implements Services {
    private final Linker linker;
    private final Set<String> bound;
    private final Map<String, Supplier<Problem>> unbound = new LinkedHashMap<>();

    CodeLookup(Linker linker) {
        this.linker = linker;
        bound = linker.names();
    }

    CompiledNode node(NodeType type, CompilerSite site) {
        try {
            return choose(linker.node(type), type.factory(), type.name()).make(site);
        } catch (UnboundException missing) {
            note(site.at(), say("The {0} `{1}` is not bound to any code.", type.kind(), type.name()), missing);
            return new Placeholder(site);
        }
    }

    /** Whether the type is known never to have tasks running below two of its children. A game's own code might. */
    boolean runsChildrenInTurn(NodeType type) {
        return type.factory() != null && !type.family().sideBySide() && !isBound(type.name());
    }

    boolean isBound(String name) {
        return bound.contains(name);
    }

    Evaluator functionType(FunctionType.Use use, boolean property, Cursor at) {
        FunctionType functionType = use.functionType();
        try {
            return choose(
                            property ? linker.property(functionType) : linker.function(functionType),
                            functionType.maker(),
                            functionType.name())
                    .make(use);
        } catch (UnboundException missing) {
            note(
                    at,
                    say(
                            "The {0} `{1}` is not bound to any code.",
                            property ? "property" : "function", functionType.name()),
                    missing);
            return Expression.constant(
                            functionType.result(), functionType.result().blank())
                    .code();
        }
    }

    @Override
    public <T> T service(Class<T> type) {
        return linker.service(type)
                .orElseThrow(() -> new UnboundException(
                        say("Run the tree as a creature's, in a Life, or bind your own code to this name.")));
    }

    List<Problem> problems() {
        return unbound.values().stream().map(Supplier::get).toList();
    }

    private <T> T choose(Optional<T> own, @Nullable T builtIn, String name) {
        return own.or(() -> Optional.ofNullable(builtIn))
                .orElseThrow(() -> new UnboundException(Hints.didYouMean(name, bound)
                        .map(guess -> say("The bindings have a name like it. {0}", guess))
                        .orElse(say("Add it to the bindings."))));
    }

    private void note(Cursor at, Message message, UnboundException missing) {
        unbound.putIfAbsent(message.toString(), () -> Problem.error(at.place(), message, missing.hint()));
    }
}
