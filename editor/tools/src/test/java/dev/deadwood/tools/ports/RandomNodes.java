package dev.deadwood.tools.ports;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded trees of any node types, with arguments made from their declarations. */
final class RandomNodes {
    private final Random random;
    private final RandomExpressions expressions;
    private final Library library;
    private final List<NodeType> types;
    private final Tree keys;
    private int ids;

    RandomNodes(Random random, RandomExpressions expressions, Library library, Collection<NodeType> types) {
        this.random = random;
        this.expressions = expressions;
        this.library = library;
        this.types = types.stream()
                .filter(type -> type.family().parent() == null && !type.has(NodeTrait.QUERY_TEST))
                .toList();
        keys = new Tree(Json.Obj.EMPTY.with("blackboard", blackboard()));
    }

    static Json.Obj blackboard() {
        return new Json.Obj(RandomExpressions.KEYS.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        key -> Json.Obj.EMPTY.with("type", key.getValue().toString()))));
    }

    /** Several branches that all run, whatever each returns. */
    Json.Obj bundleOf(int count, int depth, boolean instant, boolean subtrees) {
        return plain(
                instant ? "sequence" : "goals",
                Stream.generate(() -> {
                            Json.Obj branch = node(depth, instant, subtrees);
                            return instant
                                    ? plain("forceSuccess", List.of(branch))
                                    : plain("goal", List.of(branch)).with("args", Json.Obj.EMPTY.with("priority", 1));
                        })
                        .limit(count)
                        .toList());
    }

    private Json.Obj plain(String type, List<Json.Obj> children) {
        return Json.Obj.EMPTY.with("id", "n" + ids++).with("type", type).with("children", Json.of(children));
    }

    private Json.Obj node(int depth, boolean instant, boolean subtrees) {
        boolean leaf = depth == 0 || random.nextInt(6) == 0;
        NodeType type = expressions.pick(types.stream()
                .filter(each -> (each.family().maxChildren() == 0) == leaf)
                .filter(each ->
                        !(instant && each.takesTime()) && (each.kind() != NodeKind.SUBTREE || (subtrees && !instant)))
                .toList());
        return node(type, depth, instant, subtrees);
    }

    private Json.Obj node(NodeType type, int depth, boolean instant, boolean subtrees) {
        NodeType.Family family = type.family();
        List<Json.Obj> children = new ArrayList<>();
        for (int i = 0, count = Math.min(family.maxChildren(), family.minChildren() + random.nextInt(3));
                i < count;
                i++) {
            String only = type.name().equals("random") && random.nextBoolean() ? "option" : family.child();
            children.add(
                    only == null
                            ? node(depth - 1, instant || i < family.instantChildren(), subtrees)
                            : node(library.vocabulary().nodes().get(only), depth, instant, subtrees));
        }
        if (type.has(NodeTrait.QUERY)) {
            List<NodeType> tests = library.vocabulary().nodes().values().stream()
                    .filter(each ->
                            each.has(NodeTrait.QUERY_TEST) || each.name().equals("check"))
                    .toList();
            children.replaceAll(child -> node(expressions.pick(tests), 0, true, false));
        }
        Json.Obj node = plain(type.name(), children);
        if (type.name().equals("stateMachine")) {
            node = node.with("transitions", transitions(children, 1))
                    .with(
                            "children",
                            Json.of(children.stream()
                                    .map(state -> state.with("onEnter", node(1, true, false))
                                            .with("onExit", node(1, true, false))
                                            .with(
                                                    "transitions",
                                                    state.object("args").flag("final")
                                                            ? null
                                                            : transitions(children, 2)))
                                    .toList()));
        }
        /* What an argument may be can depend on those before it. */
        for (int i = 0; i < argumentsOf(type, node).size(); i++) {
            Field field = argumentsOf(type, node).get(i);
            if (field.required() || random.nextInt(3) > 0) {
                node = Pointer.of("args", field.name()).set(node, argument(type.name(), field));
            }
        }
        boolean drastic = List.of("suicide", "despawn", "convert", "spawn").contains(type.name());
        return node.with("when", drastic ? Json.of("chance(0.05)") : guard()).with("while", guard());
    }

    private List<Field> argumentsOf(NodeType type, Json.Obj node) {
        return type.argumentsOf(new NodeContext(new TreeNode(node), keys, library));
    }

    private Json guard() {
        return random.nextInt(8) == 0 ? Json.of("chance(0.6) || " + expressions.of(Type.BOOL, 2)) : null;
    }

    private Json transitions(List<Json.Obj> states, int count) {
        return Json.of(Stream.generate(() -> Json.Obj.EMPTY
                        .with("to", expressions.pick(states).text("id"))
                        .with("event", random.nextInt(4) == 0 ? Json.of(expressions.pick("ping", "poke")) : null)
                        .with(
                                "when",
                                random.nextBoolean()
                                        ? Json.of(expressions.pick("chance(0.3)", "chance(0.3)", "received('poke')"))
                                        : null)
                        .with("after", random.nextBoolean() ? value(TreeSchema.AFTER.shape()) : null)
                        .with("on", random.nextBoolean() ? Json.of(expressions.pick("success", "failure")) : null))
                .limit(count)
                .toList());
    }

    private Json argument(String type, Field field) {
        if (field.shape() instanceof Shape.Output output) {
            return Json.of(expressions.key(outputType(output, type)));
        }
        return switch (type + " " + field.name()) {
            case "subtree tree" -> Json.of("part");
            case "switch value", "case is" -> Json.of("=randomInt(0, 2)");
            case "convert keep" -> Values.toJson(List.of("n", "home", "rare"));
            case "attempt times", "queryRing count", "queryRing rings", "queryCone count", "queryCone rings" ->
                Json.of("=randomInt(1, 3)");
            case "queryGrid spacing" -> Json.of("=uniform(4, 8)");
            case "claim token", "joinSquad squad" -> Json.of("=pick(['', 'pack', 'pack'])");
            case "strike windUp", "strike active", "strike recovery" -> Json.of("=randomInt(0, 3) / 10");
            case "shoot at", "strike at", "alert who" -> random.nextBoolean() ? Json.of("=foe") : value(field.shape());

            default -> field.name().equals("range") ? Json.of("=uniform(2, 12)") : value(field.shape());
        };
    }

    /** Anything that may be written in a field of the shape. */
    Json value(Shape shape) {
        if (shape instanceof Shape.Group group) {
            return new Json.Obj(group.fields().stream()
                    .filter(field -> !field.equals(Field.NOTE) && (field.required() || random.nextBoolean()))
                    .collect(Collectors.toMap(Field::name, field -> value(field.shape()))));
        }
        if (shape instanceof Shape.ListOf list) {
            return Json.of(Stream.generate(() -> value(list.item()))
                    .limit(1 + random.nextInt(2))
                    .toList());
        }
        if (shape == Shape.Text.CONDITION) {
            return Json.of("chance(0.6) || " + expressions.of(Type.BOOL, 2));
        }
        Optional<Shape.Text> sort = Shape.meaning(shape);
        if (sort.isPresent()) {
            if (sort.get() == Shape.Text.ACTOR_NAME && random.nextBoolean()) {
                return Json.of("props/grave");
            }
            return shape instanceof Shape.Value && random.nextInt(12) == 0
                    ? Json.of("=word")
                    : Json.of(expressions.pick(
                            library.names(sort.get()).stream().sorted().toList()));
        }
        Shape.Value value = (Shape.Value) shape;
        Type type = value.type() == Type.ANY ? expressions.anyType() : value.type();
        boolean plain = !value.computed()
                || (type != Type.ENTITY && type != Type.POINT && value.type() != Type.ANY && random.nextBoolean());
        /* A constant that is out of range would be refused, where one that is computed is held within it. */
        if (plain) {
            return literal(type, value.range());
        }
        return Json.of("=" + expressions.of(type, 2) + (type == Type.NUMBER ? " + 0 * time()" : ""));
    }

    private Json literal(Type type, Range range) {
        if (type instanceof Type.ListOf list) {
            return Json.of(Stream.generate(() -> literal(list.item(), range))
                    .limit(1 + random.nextInt(2))
                    .toList());
        }
        return Values.toJson(plainValue(type, range));
    }

    private Type outputType(Shape.Output output, String type) {
        if (output.type() != Type.ANY) {
            return output.type();
        }
        return type.equals("forEach")
                ? expressions.pick(List.of(Type.NUMBER, Type.POINT, Type.TEXT))
                : expressions.anyType();
    }

    private Object plainValue(Type type, Range range) {
        if (type instanceof Type.Choice choice) {
            return expressions.pick(choice.values());
        }
        if (type == Type.BOOL) {
            return random.nextBoolean();
        }
        if (type == Type.POINT) {
            return new Point(random.nextInt(40) / 10.0, random.nextInt(40) / 10.0);
        }
        return type == Type.TEXT
                ? expressions.pick("player", "beast", "move")
                : (Object) range.clamp(expressions.pick(List.of(0.0, 0.1, 0.35, 0.5, 1.0, 1.0, 2.0, 3.0)));
    }
}
