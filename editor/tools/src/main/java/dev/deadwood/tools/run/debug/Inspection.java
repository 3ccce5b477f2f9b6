package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The watched creature's insides at one tick. Immutable.
 *
 * @param running its running nodes, parents first
 * @param ranges how far each of its searches reaches, by the search's name
 * @param aims the creatures that its keys hold, by key
 * @param senses what it knows of each contact, or why it has none
 * @param route the corners of the path that it is walking
 */
public record Inspection(
        List<Value> values,
        List<Attribute> attributes,
        Map<GearSlot, Gear> equipment,
        List<Running> running,
        Map<NodeName, Double> ranges,
        Map<String, Integer> aims,
        List<Message> senses,
        List<Point> route,
        boolean steered) {
    public static final Inspection NONE =
            new Inspection(List.of(), List.of(), Map.of(), List.of(), Map.of(), Map.of(), List.of(), List.of(), false);

    /**
     * A variable, or a key of one of its brain's trees.
     *
     * @param key what an input calls it; empty for a subtree's parameter, which cannot be set
     * @param call the path of the {@link SubtreeCall} whose key it is
     * @param file that of the tree whose key it is; empty for a variable
     * @param changed whether it changed in the last half second
     */
    public record Value(String key, String name, String file, String call, Type type, Object value, boolean changed) {
        /** The value as it would be typed. */
        public String text() {
            return Values.text(value);
        }
        /** What text that is typed in its place means, for an input; null for the blank value. Throws an {@link EditRefusedException} if nothing. */
        public @Nullable Json read(String typed) {
            String text = typed.strip();
            if (text.isEmpty() || (type != Type.TEXT && text.matches("none|nowhere"))) {
                return null;
            }
            if (type == Type.ENTITY) {
                return Json.of(text.matches("\\d+") ? "#" + text : text);
            }
            try {
                Json value;
                if (type instanceof Type.ListOf list && list.item() != Type.TEXT) {
                    value = JsonReader.parse(text.replace('(', '[').replace(')', ']'));
                } else {
                    value = FormValues.read(
                            type instanceof Type.ListOf ? text.replaceAll("^\\[|]$", "") : text,
                            Shape.fixed(type == Type.BOOL ? Type.ANY : type),
                            false);
                }
                return Values.read(value, type)
                        .map(fitting -> value)
                        .orElseThrow(() -> new EditRefusedException(say("This must be {0}.", Literals.describe(type))));
            } catch (ProblemException unreadable) {
                throw new EditRefusedException(say("This must be {0}.", Literals.describe(type)));
            }
        }
    }

    /** An attribute, with what it is made of. */
    public record Attribute(String name, double value, double base, List<Modifier> modifiers) {}

    /** A running node, so many below the root. */
    public record Running(NodeRef node, String call, NodeName name, int depth) {}

    static Inspection of(World world, SimulatedBeing being, Predicate<String> changed) {
        LifeSimulation life = world.life();
        CompiledProgram<?> program = being.agent().program();
        List<Modifier> modifiers = life.condition.modifiersOf(being);
        List<Value> values = values(program, being.agent()::get, changed);
        Map<String, Integer> aims = new TreeMap<>();
        program.keys().keySet().forEach(path -> {
            String name = path.substring(path.lastIndexOf('/') + 1);
            boolean own = path.equals(name) || path.equals(ProgramData.variablePath(name));
            if (own && being.agent().get(path) instanceof Entity other && life.find(other.id()) != null) {
                aims.put(name, Body.idOf(other.id()));
            }
        });
        values.addAll(parameters(being, life));
        return new Inspection(
                values,
                being.compiledCreature().statsCalculator().attributes().stream()
                        .map(name -> new Attribute(
                                name,
                                being.stats().attribute(name),
                                life.condition.baseOf(being, name),
                                modifiers.stream()
                                        .filter(each -> each.attribute().equals(name))
                                        .toList()))
                        .toList(),
                being.equipment(),
                running(being.agent().running()),
                ranges(being, life),
                aims,
                SenseAnswers.of(being, life),
                world.pathOf(being),
                world.isSteered(being));
    }

    /** What a game's records say of an agent. A key that they lack has its blank value. */
    static Inspection of(
            CompiledProgram<?> program,
            Map<String, Object> recorded,
            Predicate<String> changed,
            List<Attribute> attributes,
            List<CompiledNode> running) {
        List<Value> values = values(
                program,
                path -> recorded.getOrDefault(path, program.key(path).type().blank()),
                changed);
        return new Inspection(
                values, attributes, Map.of(), running(running), Map.of(), Map.of(), List.of(), List.of(), false);
    }

    /** The variables, and then the keys. {@code reader} is given their paths. */
    private static List<Value> values(
            CompiledProgram<?> program, Function<String, Object> reader, Predicate<String> changed) {
        List<Value> variables = new ArrayList<>();
        List<Value> keys = new ArrayList<>();
        program.keys().forEach((path, slot) -> {
            String name = path.substring(path.lastIndexOf('/') + 1);
            if (ProgramData.isVariablePath(path)) {
                variables.add(new Value(name, name, "", "", slot.type(), reader.apply(path), changed.test(path)));
            } else {
                fileOf(program, path)
                        .ifPresent(file -> keys.add(new Value(
                                path,
                                name,
                                file,
                                SubtreeCall.pathOf(path),
                                slot.type(),
                                reader.apply(path),
                                changed.test(path))));
            }
        });
        variables.addAll(keys);
        return variables;
    }

    /** The file of the brain, or of the subtree of it, that has a key. */
    private static Optional<String> fileOf(CompiledProgram<?> program, String key) {
        String scope = SubtreeCall.pathOf(key);
        CompiledNode owner = program.node(scope);
        if (WhyReport.isInInstantTree(key) || (owner == null && !scope.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of((scope.isEmpty()
                        ? program.root()
                        : requireNonNull(owner).children().get(0))
                .info()
                .file());
    }

    /** What each subtree of the brain is being given. */
    private static List<Value> parameters(SimulatedBeing being, LifeSimulation life) {
        List<Value> values = new ArrayList<>();
        for (CompiledNode caller : being.agent().program().nodes()) {
            NodeInfo info = caller.info();
            if (DeclaredType.isSubtree(caller)
                    && !caller.children().isEmpty()
                    && !WhyReport.isInInstantTree(info.path())) {
                String file = caller.children().get(0).info().file();
                caller.debugInfo().arguments().forEach((name, given) -> {
                    if (!name.equals("tree")) {
                        values.add(new Value(
                                "",
                                name,
                                file,
                                info.path(),
                                given.type(),
                                given.shown(life.frameOf(being.agent())).value(),
                                false));
                    }
                });
            }
        }
        return values;
    }

    private static List<Running> running(List<CompiledNode> nodes) {
        Map<String, Integer> depths = new HashMap<>();
        return nodes.stream()
                .map(node -> {
                    int depth = depths.getOrDefault(node.info().parent(), -1) + 1;
                    depths.put(node.info().path(), depth);
                    return new Running(
                            NodeRef.of(node), SubtreeCall.pathOf(node.info().path()), NodeName.of(node), depth);
                })
                .toList();
    }

    private static Map<NodeName, Double> ranges(SimulatedBeing being, LifeSimulation life) {
        Map<Double, NodeName> byRange = new TreeMap<>();
        being.agent().program().nodes().stream()
                .filter(node -> searchRange(node).isPresent()
                        && !WhyReport.isInInstantTree(node.info().path()))
                .sorted(Comparator.comparing(node -> node.info().path()))
                .forEach(node -> {
                    Op written = searchRange(node).orElseThrow().op();
                    Expression range = node.debugInfo().link(ValueChecks.orElse(written, 0.0, ""));
                    if (range.evaluate(life.frameOf(being.agent())) instanceof Double metres) {
                        byRange.putIfAbsent(metres, NodeName.of(node));
                    }
                });
        return byRange.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey, Math::max));
    }

    /** A game's node that hides a built-in search is taken to mean the same by its range. */
    private static Optional<Expression> searchRange(CompiledNode node) {
        return Vocabularies.BUILT_IN
                .node(node.info().type())
                .flatMap(type -> type.argumentWith(ArgumentRole.SEARCH_RANGE))
                .map(argument -> node.debugInfo().arguments().get(argument));
    }
}
