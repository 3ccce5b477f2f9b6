package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.compile.node.WaitUntil;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes new nodes for one file, with fresh ids and arguments that work as they are wherever that is possible. */
final class NodeMaker {
    private static final int FIRST_ID = Integer.parseInt("a000", Character.MAX_RADIX);
    private static final int LAST_ID = Integer.parseInt("zzzz", Character.MAX_RADIX);

    /** A library tree whose own speed is more than this, in metres a second, is not about walking, and keeps it. */
    private static final double BRISKEST_WALK = 5;

    /** One whose own speed is at most this is unhurried, and gets half of the creature's. */
    private static final double BRISKEST_STROLL = 2;

    private final Draft draft;
    private final InsertionPoint insertionPoint;
    private final Set<String> ids = new HashSet<>();
    private final Set<String> labels = new HashSet<>();
    private final Map<String, Json> newKeys = new HashMap<>();

    NodeMaker(Draft draft) {
        this(draft, InsertionPoint.ROOT);
    }

    /** For nodes that will stand at a socket, and so follow on from those before it. */
    NodeMaker(Draft draft, InsertionPoint insertionPoint) {
        this.draft = draft;
        this.insertionPoint = insertionPoint;
        for (OutlineEntry entry : draft.outline().entries()) {
            ids.add(entry.node().id());
            labels.add(entry.node().label());
        }
        draft.json().objects("comments").forEach(comment -> ids.add(comment.text("id")));
    }

    /** Random, so that two designers who add nodes to one file do not choose the same. */
    String freshId() {
        return Stream.generate(() ->
                        Integer.toString(ThreadLocalRandom.current().nextInt(FIRST_ID, LAST_ID), Character.MAX_RADIX))
                .filter(ids::add)
                .findFirst()
                .orElseThrow();
    }

    /** Whether a node only fills a place that may not be empty, so that whatever is put there replaces it. */
    static boolean isFiller(Json.Obj node) {
        return List.of(WaitUntil.IDLE.name(), Check.SUCCEED.name()).contains(node.text("type"))
                && node.members().size() == 2;
    }

    Json.Obj make(String type) {
        NodeType.Family family = draft.type(type).map(NodeType::family).orElse(null);
        if (family != null && family.child() != null) {
            return around(type, List.of(make(family.child())));
        }
        return around(
                type, family != null && family.parent() != null ? List.of(make(WaitUntil.IDLE.name())) : List.of());
    }

    /** A new node of the type with these children, themselves wrapped if the type needs that. */
    Json.Obj around(String type, List<Json.Obj> children) {
        Json.Obj node = withArguments(Json.Obj.EMPTY.with("id", freshId()).with("type", type));
        if (type.equals(State.TYPE.name())) {
            String label = Stream.iterate(1, n -> n + 1)
                    .map(n -> "S" + n)
                    .filter(labels::add)
                    .findFirst()
                    .orElseThrow();
            node = node.with(
                    "label",
                    children.stream()
                            .map(child -> child.text("label"))
                            .filter(own -> !own.isEmpty())
                            .findFirst()
                            .orElse(label));
        }
        NodeType.Family family = draft.type(type).map(NodeType::family).orElse(null);
        List<Json.Obj> held = family != null && family.maxChildren() == 1 && children.size() > 1
                ? List.of(around(InOrder.SEQUENCE.name(), children))
                : children;
        return Pointer.of("children").insert(node, 0, wrapped(held, family == null ? null : family.child()));
    }

    /** The nodes, each inside a new {@code wrapper} unless it is one. */
    List<Json.Obj> wrapped(List<Json.Obj> nodes, @Nullable String wrapper) {
        return nodes.stream()
                .map(node -> wrapper == null || node.text("type").equals(wrapper)
                        ? node
                        : around(wrapper, List.of(node.without("position"))))
                .toList();
    }

    /** The node with a start given to each required argument that it lacks. */
    Json.Obj withArguments(Json.Obj bare) {
        Json.Obj node = bare;
        for (int i = 0; i < draft.arguments(new TreeNode(node)).size(); i++) {
            // Looked up afresh, since one argument's value can settle the next one's type.
            Field field = draft.arguments(new TreeNode(node)).get(i);
            if (isSpeed(node, field) && node.object("args").get(field.name()) == null && allHaveSpeed()) {
                node = Pointer.of("args", field.name())
                        .set(node, Json.of("=self." + CreatureConfig.SPEED + (isStroll(node, field) ? " / 2" : "")));
            } else if ((field.required() || isNeededByTheLibrary(node, field))
                    && node.object("args").get(field.name()) == null) {
                node = Pointer.of("args", field.name()).set(node, start(field, node.text("type")));
            }
        }
        return node;
    }

    /** A game's node that hides a built-in one is taken to mean the same by its arguments. */
    private static boolean isSpeed(Json.Obj node, Field argument) {
        if (runsTheLibrary(node)) {
            return argument.name().equals(CreatureConfig.SPEED)
                    && argument.preset() instanceof Json.Num usual
                    && usual.value().doubleValue() <= BRISKEST_WALK;
        }
        return Vocabularies.BUILT_IN
                .node(node.text("type"))
                .filter(type -> type.hasRole(argument.name(), ArgumentRole.SPEED))
                .isPresent();
    }

    private static boolean isStroll(Json.Obj node, Field speed) {
        return runsTheLibrary(node)
                && speed.preset() instanceof Json.Num usual
                && usual.value().doubleValue() <= BRISKEST_STROLL;
    }

    /** A library tree's parameter that it cannot do without is what it acts on, so a new node is given a fitting key. */
    private static boolean isNeededByTheLibrary(Json.Obj node, Field argument) {
        return argument.preset() == null
                && Subtree.treeOf(new TreeNode(node))
                        .flatMap(LibraryTree::named)
                        .filter(tree -> tree.needs(argument.name()))
                        .isPresent();
    }

    private static boolean runsTheLibrary(Json.Obj node) {
        return Subtree.treeOf(new TreeNode(node))
                .filter(BuiltInTrees.NAMES::contains)
                .isPresent();
    }

    /** Whether creatures run this tree, and each has a speed of its own to walk at. */
    private boolean allHaveSpeed() {
        List<SourceFile> runners = FileUsers.runningTree(draft.project(), FileFormat.TREE.nameOf(draft.path()));
        return !runners.isEmpty()
                && runners.stream()
                        .allMatch(creature -> Inheritance.of(
                                        creature.name(), draft.project().library(), new Problems())
                                .at("attributes", CreatureConfig.SPEED)
                                .isPresent());
    }

    /** The file with the keys that new nodes have asked for. */
    Json.Obj withNewKeys(Json.Obj file) {
        Json.Obj changed = file;
        for (Map.Entry<String, Json> key : newKeys.entrySet()) {
            changed = Pointer.of("blackboard", key.getKey()).set(changed, key.getValue());
        }
        return changed;
    }

    private @Nullable Json start(Field field, String nodeType) {
        if (field.preset() != null) {
            return field.preset();
        }
        Optional<Shape.Text> names = Shape.meaning(field.shape())
                .filter(sort -> List.of(
                                Shape.Text.CREATURE_NAME,
                                Shape.Text.ITEM_NAME,
                                Shape.Text.PROJECTILE_NAME,
                                Shape.Text.EFFECT_NAME)
                        .contains(sort));
        if (names.isPresent()) {
            return draft.project().library().names(names.get()).stream()
                    .findFirst()
                    .map(Json::of)
                    .orElse(null);
        }
        if (field.shape() instanceof Shape.Output output && output.type() != Type.ANY) {
            Set<String> othersKeys = draft.outline().entries().stream()
                    .filter(entry -> !entry.node().type().equals(nodeType))
                    .flatMap(this::writtenBy)
                    .collect(Collectors.toSet());
            return Json.of(keysOf(output.type())
                    .filter(key -> !othersKeys.contains(key))
                    .findFirst()
                    .orElseGet(() -> newKey(output.type())));
        }
        if (field.shape() instanceof Shape.Value value
                && (value.type() == Type.POINT || Type.isRunTimeOnly(value.type()))) {
            Stream<String> entities = value.type() == Type.POINT ? keysOf(Type.ENTITY) : Stream.empty();
            List<String> candidates = candidateKeys();
            List<String> fitting = Stream.concat(keysOf(value.type()), entities)
                    .filter(key -> !candidates.contains(key))
                    .toList();
            return earlier()
                    .flatMap(this::writtenBy)
                    .filter(fitting::contains)
                    .reduce((first, later) -> later)
                    .or(() -> fitting.stream().findFirst())
                    .map(key -> Json.of("=" + key))
                    .orElse(null);
        }
        return field.shape() instanceof Shape.Value value ? DefaultValues.literal(value) : null;
    }

    /** The key that holds the candidate, if the new node is one of a query's tests. Those compare it with something else. */
    private List<String> candidateKeys() {
        return draft.outline().find(insertionPoint.parent()).stream()
                .filter(parent -> draft.type(parent.node().type())
                        .filter(type -> type.has(NodeTrait.QUERY))
                        .isPresent())
                .flatMap(this::writtenBy)
                .toList();
    }

    private Stream<String> keysOf(Type type) {
        return draft.outline().tree().keys().stream()
                .filter(key -> key.typeName().equals(type.toString()) && !key.isParameter())
                .map(Tree.Key::name);
    }

    /** The nodes above the socket, and then its elder siblings. */
    private Stream<OutlineEntry> earlier() {
        OutlineEntry parent = draft.outline().find(insertionPoint.parent()).orElse(null);
        return parent == null
                ? draft.outline().entries().stream().filter(entry -> entry.role() == Role.ROOT)
                : Stream.concat(
                        parent.selfAndAncestors(), parent.children().stream().limit(insertionPoint.index()));
    }

    private Stream<String> writtenBy(OutlineEntry entry) {
        return draft.arguments(entry.node()).stream()
                .filter(field -> field.shape() instanceof Shape.Output)
                .map(field -> entry.node().args().text(field.name()));
    }

    private String newKey(Type type) {
        String name = Documents.unique(keyName(type), draft::isTaken);
        newKeys.put(name, Json.Obj.EMPTY.with("type", type.toString()));
        return name;
    }

    private static String keyName(Type type) {
        if (type == Type.ENTITY) {
            return "target";
        }
        return type == Type.POINT ? "spot" : "value";
    }
}
