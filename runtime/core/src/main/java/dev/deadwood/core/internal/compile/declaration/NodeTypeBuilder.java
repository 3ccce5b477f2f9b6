package dev.deadwood.core.internal.compile.declaration;

import static dev.deadwood.core.internal.program.Statements.CODE_HALT;
import static dev.deadwood.core.internal.program.Statements.CODE_TASK;
import static dev.deadwood.core.internal.program.Statements.CODE_TICK;
import static dev.deadwood.core.internal.program.Statements.HALT_PREEMPTED;
import static dev.deadwood.core.internal.program.Statements.OFTEN_INSTANT_CODE_TASK;
import static dev.deadwood.core.internal.program.Statements.block;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Collects the declaration of a {@link NodeType}, which says what each part means. */
public final class NodeTypeBuilder {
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
    private ChildFlow flow = ChildFlow.IN_TURN;
    private boolean preempts;
    private boolean takesTime;
    private NodeType.Refiner refiner = (declared, node) -> declared;
    private UnaryOperator<Map<String, Op>> resolver = UnaryOperator.identity();
    private NodeType.StandIn standIn = new NodeType.StandIn(true, 1, "");
    private Consumer<NodeBuilder> check = node -> {};
    private @Nullable String icon;
    private @Nullable Message alsoFoundAs;
    private Outcomes.Rule outcomes = (node, children) -> Outcomes.EITHER;
    private Set<NodeTrait> traits = Set.of();
    private final Map<String, ArgumentRole> roles = new HashMap<>();
    private final Map<String, NameKind> namesUsed = new HashMap<>();
    private final Map<String, NameKind> namesIntroduced = new HashMap<>();

    NodeTypeBuilder(String name, NodeKind kind, String category) {
        this.name = name;
        this.kind = kind;
        this.category = category;
        title = name;
        minChildren = kind == NodeKind.DECORATOR || kind == NodeKind.COMPOSITE ? 1 : 0;
        maxChildren = kind == NodeKind.COMPOSITE ? Integer.MAX_VALUE : minChildren;
    }

    public NodeTypeBuilder title(String template) {
        title = template;
        return this;
    }

    public NodeTypeBuilder help(String text) {
        help = text;
        return this;
    }

    public NodeTypeBuilder argument(Field field) {
        arguments.add(field);
        return this;
    }

    public NodeTypeBuilder exactly(int children) {
        minChildren = children;
        maxChildren = children;
        return this;
    }

    public NodeTypeBuilder onlyUnder(String type) {
        parent = type;
        return this;
    }

    public NodeTypeBuilder onlyHolds(String type) {
        child = type;
        return this;
    }

    public NodeTypeBuilder firstChildIsInstant() {
        instantChildren = 1;
        return this;
    }

    public NodeTypeBuilder childrenAreInstant() {
        instantChildren = Integer.MAX_VALUE;
        return this;
    }

    public NodeTypeBuilder flow(ChildFlow newFlow) {
        flow = newFlow;
        return this;
    }

    public NodeTypeBuilder extras(String... fields) {
        extras = Set.of(fields);
        return this;
    }

    public NodeTypeBuilder preempts(boolean on) {
        preempts = on;
        return this;
    }

    public NodeTypeBuilder takesTime(boolean on) {
        takesTime = on;
        return this;
    }

    public NodeTypeBuilder refinedBy(NodeType.Refiner newRefiner) {
        refiner = newRefiner;
        return this;
    }

    public NodeTypeBuilder resolvedBy(UnaryOperator<Map<String, Op>> newResolver) {
        resolver = newResolver;
        return this;
    }

    public NodeTypeBuilder standIn(NodeType.StandIn newStandIn) {
        standIn = newStandIn;
        return this;
    }

    /** The name of a Material Design icon, such as {@code timer-sand}. Left out: the icon of its kind. */
    public NodeTypeBuilder icon(String iconName) {
        icon = iconName;
        return this;
    }

    public NodeTypeBuilder alsoFoundAs(Message words) {
        alsoFoundAs = words;
        return this;
    }

    /** How it can end. Left out: either way. */
    public NodeTypeBuilder outcomes(Outcomes always) {
        return outcomes((node, children) -> always);
    }

    /** How it can end, where that depends on its arguments or its children. */
    public NodeTypeBuilder outcomes(Outcomes.Rule rule) {
        outcomes = rule;
        return this;
    }

    public NodeTypeBuilder traits(NodeTrait... all) {
        traits = Set.of(all);
        return this;
    }

    public NodeTypeBuilder role(String argument, ArgumentRole role) {
        roles.put(declared(argument), role);
        return this;
    }

    /** Not needed where the argument's shape says what it names. */
    public NodeTypeBuilder usesName(String argument, NameKind named) {
        namesUsed.put(declared(argument), named);
        return this;
    }

    public NodeTypeBuilder introducesName(String argument, NameKind named) {
        namesIntroduced.put(declared(argument), named);
        return this;
    }

    /** Reports what its arguments' own declarations cannot. */
    public NodeTypeBuilder checkedBy(Consumer<NodeBuilder> newCheck) {
        check = newCheck;
        return this;
    }

    /** The declaration of a node that is made of ops, and so needs no code in any engine. */
    public NodeType loweredBy(NodeType.Lowering lowering) {
        return build(
                NodeData.Origin.PROGRAM,
                node -> {
                    check.accept(node);
                    return lowering.lower(node);
                },
                null);
    }

    /** The declaration of a node that needs the engine's world. Each engine has code for it. */
    public NodeType withCode(NodeCode.Factory code) {
        return build(NodeData.Origin.ENGINE, this::callCode, code);
    }

    /** The declaration of a node that the game binds. */
    public NodeType ofGame() {
        return build(NodeData.Origin.GAME, this::callCode, null);
    }

    private String declared(String argument) {
        if (new Shape.Group(arguments).field(argument).isEmpty()) {
            throw new IllegalArgumentException(name + " has not declared an argument named " + argument);
        }
        return argument;
    }

    private Op callCode(NodeBuilder node) {
        check.accept(node);
        node.onHalt(CODE_HALT);
        if (kind == NodeKind.TASK) {
            return traits.contains(NodeTrait.OFTEN_INSTANT) ? OFTEN_INSTANT_CODE_TASK : CODE_TASK;
        }
        return kind == NodeKind.ACTION && preempts ? block(HALT_PREEMPTED, CODE_TICK) : CODE_TICK;
    }

    private NodeType build(NodeData.Origin origin, NodeType.Lowering lowering, NodeCode.@Nullable Factory code) {
        return new NodeType(
                name,
                kind,
                category,
                title,
                help,
                arguments,
                new NodeType.Family(minChildren, maxChildren, parent, child, instantChildren, flow, extras),
                preempts,
                takesTime || kind == NodeKind.TASK,
                refiner,
                resolver,
                standIn,
                new EditorInfo(icon, alsoFoundAs, outcomes, traits, roles, namesUsed, namesIntroduced),
                origin,
                lowering,
                code);
    }
}
