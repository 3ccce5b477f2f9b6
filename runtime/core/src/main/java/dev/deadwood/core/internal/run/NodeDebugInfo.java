package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeSource;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.problem.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a debugger can ask about a node. A node from a bundle has no file, and so fewer answers. Any thread may ask. */
public final class NodeDebugInfo {
    private final NodeData node;
    private final CodeLookup code;
    private @Nullable Map<String, Expression> arguments;
    private @Nullable Map<String, Evaluator.Ref> reasons;
    private @Nullable Map<String, Expression> shownArguments;

    NodeDebugInfo(NodeData node, CodeLookup code) {
        this.node = node;
        this.code = code;
    }

    /** Empty if it has none. */
    public String label() {
        return node.label();
    }

    /** Whether its type is Deadwood's own, and not a game's. */
    public boolean isBuiltIn() {
        return node.signature().origin() != NodeData.Origin.GAME;
    }

    /** Its file's side. The node must have been compiled from one. */
    public NodeSource source() {
        return requireNonNull(node.source(), "This node comes from a bundle");
    }

    public synchronized Map<String, Expression> arguments() {
        if (arguments == null) {
            Map<String, Expression> linked = new LinkedHashMap<>();
            source().arguments().forEach((name, op) -> linked.put(name, link(op)));
            arguments = Collections.unmodifiableMap(linked);
        }
        return arguments;
    }

    /** Why a condition is false now; nothing if it holds, or the node has none. {@link NodeData#reasons} says what a field is. */
    public Optional<Message> whyNot(String field, RunState run) {
        return Optional.ofNullable(reasons().get(field))
                .map(reason -> (Message) reason.get(run))
                .filter(why -> !why.template().isEmpty());
    }

    /** The arguments whose values tell something: not constants, not the agent itself, and not the filter of a search. */
    public synchronized Map<String, Expression> shownArguments() {
        if (shownArguments == null) {
            Map<String, Expression> shown = new LinkedHashMap<>();
            node.signature().arguments().forEach((name, op) -> {
                if (op.constant() == null
                        && op.kind() != OpKind.SELF
                        && !reasons().containsKey(name)) {
                    shown.put(name, link(op));
                }
            });
            shownArguments = Collections.unmodifiableMap(shown);
        }
        return shownArguments;
    }

    /** Compiles an expression that sees what the node sees. It throws if the text has a mistake. */
    public Expression compile(String text, Type type) {
        return link(source().compile(text, type));
    }

    /** Gives an expression its code. What is not bound reads as blank. */
    public Expression link(Op op) {
        return new ExpressionLinker(code.afresh()).expression(op);
    }

    private synchronized Map<String, Evaluator.Ref> reasons() {
        if (reasons == null) {
            Map<String, Evaluator.Ref> linked = new HashMap<>();
            node.reasons().get().forEach((field, op) -> linked.put(field, link(op).reference()));
            reasons = linked;
        }
        return reasons;
    }
}
