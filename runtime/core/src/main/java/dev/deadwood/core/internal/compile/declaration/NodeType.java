package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.run.NodeCode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        EditorInfo editorInfo,
        NodeData.Origin origin,
        Lowering lowering,
        NodeCode.@Nullable Factory code) {
    public NodeType {
        arguments = List.copyOf(arguments);
    }

    /**
     * Where a node may stand, what it may hold, and how it runs that.
     *
     * @param parent the only type that it may be a child of, if there is one
     * @param child the only type that its children may have, if there is one
     * @param instantChildren how many of its first children must not take time
     * @param extras the fields that it may have beyond the common ones, such as {@code transitions}
     */
    public record Family(
            int minChildren,
            int maxChildren,
            @Nullable String parent,
            @Nullable String child,
            int instantChildren,
            ChildFlow flow,
            Set<String> extras) {
        /** Whether several of its children can be running at once. */
        public boolean sideBySide() {
            return flow == ChildFlow.SIDE_BY_SIDE;
        }
    }

    /** How the preview plays a game's node, whose code it does not have: by running a tree or, if that is empty, with a fixed result. */
    public record StandIn(boolean succeeds, double seconds, String tree) {}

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

    public static NodeTypeBuilder named(String name, NodeKind kind, String category) {
        return new NodeTypeBuilder(name, kind, category);
    }

    /** The arguments of one node of this type. */
    public List<Field> argumentsOf(NodeContext node) {
        return refiner.refine(arguments, node);
    }

    /** Whether a node of a file is written with this type's name. */
    public boolean matches(TreeNode node) {
        return name.equals(node.type());
    }

    public boolean has(NodeTrait trait) {
        return editorInfo.traits().contains(trait);
    }

    /** The name of its first argument that has a role. */
    public Optional<String> argumentWith(ArgumentRole role) {
        return arguments.stream()
                .map(Field::name)
                .filter(argument -> hasRole(argument, role))
                .findFirst();
    }

    public boolean hasRole(String argument, ArgumentRole role) {
        return editorInfo.roles().get(argument) == role;
    }

    /** The ways in which a node of this type can end, if nothing is known of its children. */
    public Outcomes outcomesWithAnyChildren(TreeNode node) {
        return editorInfo.outcomes().of(node, Collections.nCopies(family.minChildren(), Outcomes.EITHER));
    }

    /** This type as one of another kind that is made of ops, and so needs no code. The preview makes its stand-ins so. */
    public NodeType loweredAs(NodeKind newKind, Lowering newLowering) {
        return new NodeType(
                name,
                newKind,
                category,
                title,
                help,
                arguments,
                family,
                preempts,
                takesTime,
                refiner,
                resolver,
                standIn,
                editorInfo,
                NodeData.Origin.PROGRAM,
                newLowering,
                null);
    }
}
