package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.run.CompiledNodeFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
 * @param factory its code, or null for one that the game binds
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
        UnaryOperator<Map<String, Expression>> resolver,
        StandIn standIn,
        @Nullable CompiledNodeFactory factory) {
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
        private UnaryOperator<Map<String, Expression>> resolver = UnaryOperator.identity();
        private StandIn standIn = new StandIn(true, 1);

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

        public Builder resolvedBy(UnaryOperator<Map<String, Expression>> newResolver) {
            resolver = newResolver;
            return this;
        }

        public Builder standIn(StandIn newStandIn) {
            standIn = newStandIn;
            return this;
        }

        /** The declaration, with its code or, given null, for the game to bind. */
        public NodeType build(@Nullable CompiledNodeFactory factory) {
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
                    factory);
        }
    }
}
