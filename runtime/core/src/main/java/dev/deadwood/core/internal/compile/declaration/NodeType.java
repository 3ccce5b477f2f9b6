package dev.deadwood.core.internal.compile.declaration;

import static dev.deadwood.core.internal.program.Statements.CODE_HALT;
import static dev.deadwood.core.internal.program.Statements.CODE_TASK;
import static dev.deadwood.core.internal.program.Statements.CODE_TICK;
import static dev.deadwood.core.internal.program.Statements.HALT_PREEMPTED;
import static dev.deadwood.core.internal.program.Statements.block;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.run.NodeCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of a node type. The compiler, the palette, the inspector and the reference docs all read it.
 *
 * @param title what its card says: {@code {name}} shows an argument, and a part in square brackets appears only if the
 *     arguments in it are given
 * @param preempts whether an action sets something that a running task may also set
 * @param takesTime whether it can return RUNNING even if no child does
 * @param resolver settles arguments whose meaning depends on what other arguments compile to
 * @param origin who supplies what it does
 * @param code what the engine supplies, if it does
 */
public record NodeType(
        String name,
        NodeKind kind,
        String category,
        String title,
        String help,
        List<Field> arguments,
        Family family,
        boolean preempts,
        boolean takesTime,
        Refiner refiner,
        UnaryOperator<Map<String, Op>> resolver,
        StandIn standIn,
        NodeData.Origin origin,
        Lowering lowering,
        NodeCode.@Nullable Factory code) {
    public NodeType {
        arguments = List.copyOf(arguments);
    }

    /**
     * Where a node may stand, and what it may hold.
     *
     * @param parent the only type that it may be a child of, if there is one
     * @param child the only type that its children may have, if there is one
     * @param instantChildren how many of its first children must not take time
     * @param sideBySide whether several of its children can be running at once
     * @param extras the fields that it may have beyond the common ones, such as {@code transitions}
     */
    public record Family(
            int minChildren,
            int maxChildren,
            @Nullable String parent,
            @Nullable String child,
            int instantChildren,
            boolean sideBySide,
            Set<String> extras) {}

    /** How the preview plays a game's node, whose code it does not have. */
    public record StandIn(boolean succeeds, double seconds) {}

    /** Computes arguments whose types depend on other arguments, such as the value of a {@code set}. */
    @FunctionalInterface
    public interface Refiner {
        List<Field> refine(List<Field> declared, NodeContext node);
    }

    /** Turns one node of a type into ops. It gives the node's tick, which must end with a status. */
    @FunctionalInterface
    public interface Lowering {
        Op lower(NodeBuilder node);
    }

    /** Whether it is Deadwood's own, and not a game's. */
    public boolean isBuiltIn() {
        return origin != NodeData.Origin.GAME;
    }

    public static Builder named(String name, NodeKind kind, String category) {
        return new Builder(name, kind, category);
    }

    /** The arguments of one node of this type. */
    public List<Field> argumentsOf(NodeContext node) {
        return refiner.refine(arguments, node);
    }

    /** Collects a declaration. */
    public static final class Builder {
        private final String name;
        private final NodeKind kind;
        private final String category;
        private final List<Field> arguments = new ArrayList<>();
        private String title;
        private String help = "";
        private int minChildren;
        private int maxChildren;
        private @Nullable String parent;
        private @Nullable String child;
        private Set<String> extras = Set.of();
        private int instantChildren;
        private boolean sideBySide;
        private boolean preempts;
        private boolean takesTime;
        private Refiner refiner = (declared, node) -> declared;
        private UnaryOperator<Map<String, Op>> resolver = UnaryOperator.identity();
        private StandIn standIn = new StandIn(true, 1);
        private Consumer<NodeBuilder> check = node -> {};

        private Builder(String name, NodeKind kind, String category) {
            this.name = name;
            this.kind = kind;
            this.category = category;
            title = name;
            minChildren = kind == NodeKind.DECORATOR || kind == NodeKind.COMPOSITE ? 1 : 0;
            maxChildren = kind == NodeKind.COMPOSITE ? Integer.MAX_VALUE : minChildren;
        }

        public Builder title(String template) {
            title = template;
            return this;
        }

        public Builder help(String text) {
            help = text;
            return this;
        }

        public Builder argument(Field field) {
            arguments.add(field);
            return this;
        }

        public Builder exactly(int children) {
            minChildren = children;
            maxChildren = children;
            return this;
        }

        public Builder onlyUnder(String type) {
            parent = type;
            return this;
        }

        public Builder onlyHolds(String type) {
            child = type;
            return this;
        }

        public Builder firstChildIsInstant() {
            instantChildren = 1;
            return this;
        }

        public Builder sideBySide() {
            sideBySide = true;
            return this;
        }

        public Builder extras(String... fields) {
            extras = Set.of(fields);
            return this;
        }

        public Builder preempts(boolean on) {
            preempts = on;
            return this;
        }

        public Builder takesTime(boolean on) {
            takesTime = on;
            return this;
        }

        public Builder refinedBy(Refiner newRefiner) {
            refiner = newRefiner;
            return this;
        }

        public Builder resolvedBy(UnaryOperator<Map<String, Op>> newResolver) {
            resolver = newResolver;
            return this;
        }

        public Builder standIn(StandIn newStandIn) {
            standIn = newStandIn;
            return this;
        }

        /** For a node with code: reports what its arguments' own declarations cannot. */
        public Builder checkedBy(Consumer<NodeBuilder> newCheck) {
            check = newCheck;
            return this;
        }

        /** The declaration of a node that is made of ops, and so needs no code in any engine. */
        public NodeType loweredBy(Lowering lowering) {
            return build(NodeData.Origin.PROGRAM, lowering, null);
        }

        /** The declaration of a node that needs the engine's world. Each engine has code for it. */
        public NodeType withCode(NodeCode.Factory code) {
            return build(NodeData.Origin.ENGINE, this::callCode, code);
        }

        /** The declaration of a node that the game binds. */
        public NodeType ofGame() {
            return build(NodeData.Origin.GAME, this::callCode, null);
        }

        private Op callCode(NodeBuilder node) {
            check.accept(node);
            node.onHalt(CODE_HALT);
            if (kind == NodeKind.TASK) {
                return CODE_TASK;
            }
            return kind == NodeKind.ACTION && preempts ? block(HALT_PREEMPTED, CODE_TICK) : CODE_TICK;
        }

        private NodeType build(NodeData.Origin origin, Lowering lowering, NodeCode.@Nullable Factory code) {
            return new NodeType(
                    name,
                    kind,
                    category,
                    title,
                    help,
                    arguments,
                    new Family(minChildren, maxChildren, parent, child, instantChildren, sideBySide, extras),
                    preempts,
                    takesTime || kind == NodeKind.TASK,
                    refiner,
                    resolver,
                    standIn,
                    origin,
                    lowering,
                    code);
        }
    }
}
