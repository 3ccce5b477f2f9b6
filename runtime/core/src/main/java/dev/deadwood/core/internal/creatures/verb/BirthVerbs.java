package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The verbs that bring a creature into the world. */
final class BirthVerbs {
    private static final String CATEGORY = "Life and death";
    private static final Field CREATURE =
            required("creature", Shape.computed(Shape.Text.CREATURE_NAME), "The kind of creature to create.");
    private static final Field INTO = optional(
            "into",
            new Shape.Output(Type.ENTITY),
            "The key that receives the new creature. In a reaction it is set at once; in a brain, from the next tick.");

    /** The names that mean something else among the arguments of {@code spawn}. */
    private static final Set<String> NOT_VARIABLES = Set.of("creature", "at", "rule", "into", "who");

    static final NodeType SPAWN = NodeType.named("spawn", NodeKind.ACTION, CATEGORY)
            .title("Spawn {creature}[ at {at}][ as {into}]")
            .icon("egg-outline")
            .help(
                    "Brings a creature into the world, facing as this one does. Its variables can be given starting values. Fails if nothing could stand there, or if its rule is at its cap.")
            .argument(CREATURE)
            .argument(optional("at", Shape.computed(Type.POINT), "Where it appears.")
                    .preset("=self"))
            .argument(optional(
                    "rule",
                    Shape.Text.SPAWN_NAME,
                    "A spawn rule for that creature. It runs the rule's onSpawn tree, and counts against its cap."))
            .argument(INTO)
            .refinedBy(BirthVerbs::withVariables)
            .role("into", ArgumentRole.FILLED_AFTER_TICK)
            .traits(NodeTrait.STORES_ARGUMENTS)
            .withCode(DeferredAction.of(
                    site -> {
                        Map<String, Expression> starts = new LinkedHashMap<>(site.arguments());
                        starts.keySet().removeAll(NOT_VARIABLES);
                        Evaluator.Ref creature = site.argument("creature").reference();
                        Evaluator.Pos at = site.argument("at").point();
                        String rule = site.arguments().containsKey("rule")
                                ? site.constant("rule").toString()
                                : "";
                        Slot into = site.optionalOutput("into");
                        return (run, life, self) -> {
                            String kind = life.content()
                                    .creature((String) creature.get(run))
                                    .creature()
                                    .name();
                            Point place = at.point(run);
                            boolean fits = place.isSomewhere()
                                    && (life.terrain().canStand(self.id(), place, 0)
                                            || self.position().distanceTo(place) == 0);
                            if (!fits || (!rule.isEmpty() && !life.spawners.hasRoom(rule))) {
                                return null;
                            }
                            Map<String, Object> values = new LinkedHashMap<>();
                            starts.forEach((name, value) -> values.put(name, value.evaluate(run)));
                            Consumer<SimulatedBeing> prepare = born -> {
                                born.turn(self.facingX(), self.facingY());
                                values.forEach((name, value) -> {
                                    if (born.compiledCreature().variables().containsKey(name)) {
                                        life.condition.set(born, name, value);
                                    }
                                });
                            };
                            return delivering(
                                    run,
                                    into,
                                    () -> rule.isEmpty()
                                            ? life.births.spawn(kind, place, "", prepare)
                                            : life.spawners.spawnUnder(rule, kind, place, prepare));
                        };
                    },
                    BirthVerbs::noRoom));

    static final NodeType CONVERT = NodeType.named("convert", NodeKind.ACTION, CATEGORY)
            .title("Turn {who} into {creature}")
            .icon("swap-horizontal")
            .help("Replaces a creature with one of another kind. Its position, heading and label carry over.")
            .argument(DeferredAction.WHO)
            .argument(CREATURE)
            .argument(optional(
                    "keep",
                    Shape.computed(new Type.ListOf(Type.TEXT)),
                    "The variables that carry over, where both kinds have them."))
            .argument(optional("keepItems", Shape.computed(Type.BOOL), "Whether its equipment carries over.")
                    .preset(true))
            .argument(INTO)
            .checkedBy(BirthVerbs::checkKept)
            .role("into", ArgumentRole.FILLED_AFTER_TICK)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Ref creature = site.argument("creature").reference();
                Expression keep = site.arguments()
                        .getOrDefault("keep", Expression.constant(new Type.ListOf(Type.TEXT), List.of()));
                Evaluator.Bool keepItems = site.argument("keepItems").bool();
                Slot into = site.optionalOutput("into");
                return (run, life, who) -> {
                    String kind = life.content()
                            .creature((String) creature.get(run))
                            .creature()
                            .name();
                    List<String> variables = ((List<?>) keep.evaluate(run))
                            .stream().map(Object::toString).collect(toList());
                    boolean items = keepItems.test(run);
                    return delivering(run, into, () -> life.births.convert(who, kind, variables, items));
                };
            }));

    private BirthVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(SPAWN, CONVERT))
                .withProperties(List.of(
                        property(
                                "creature",
                                Type.TEXT,
                                "The name of its creature file.",
                                CreatureProperties.text(
                                        being -> being.creature().name())),
                        property(
                                "label",
                                Type.TEXT,
                                "The name that this one was given, if any.",
                                CreatureProperties.text(SimulatedBeing::label)),
                        property(
                                "born",
                                Type.NUMBER,
                                "The time at which it spawned, so that its age is time() - self.born.",
                                CreatureProperties.number(
                                        being -> being.origin().time() / 1e6))))
                .withFunctions(List.of(
                        live(
                                "hasTag",
                                Type.BOOL,
                                "Whether the entity's creature has this tag.",
                                BirthVerbs::hasTag,
                                parameter("entity", Type.ENTITY),
                                parameter("tag", Type.TEXT)),
                        live(
                                "birthplace",
                                Type.POINT,
                                "Where the entity spawned.",
                                BirthVerbs::birthplace,
                                parameter("entity", Type.ENTITY))));
    }

    private static void checkKept(NodeBuilder node) {
        Op keep = node.arguments().get("keep");
        if (keep != null && keep.constant() instanceof List<?> names) {
            names.forEach(name -> node.checkName(
                    Shape.Text.VARIABLE_NAME,
                    name.toString(),
                    node.at().at("args").at("keep")));
        }
    }

    private static DeferredAction.Refusal noRoom(CodeSite site) {
        Evaluator.Pos at = site.argument("at").point();
        String rule =
                site.arguments().containsKey("rule") ? site.constant("rule").toString() : "";
        return (run, life, self) -> {
            if (!rule.isEmpty() && !life.spawners.hasRoom(rule)) {
                return say("The rule `{0}` is at its cap of {1}", rule, life.spawners.capOf(rule));
            }
            Point place = at.point(run);
            return place.isSomewhere()
                    ? say("Nothing can stand at {0}", Values.text(place))
                    : say("It has no place to spawn at: the place is nowhere");
        };
    }

    /** Adds an argument for each variable of the named creature or, if that is computed, of any creature. */
    private static List<Field> withVariables(List<Field> declared, NodeContext node) {
        Map<String, Type> types = node.library().vocabulary().projectNames().variables();
        Inheritance creature = Inheritance.of(node.node().args().text("creature"), node.library(), new Problems());
        List<Field> fields = new ArrayList<>(declared);
        for (String name : creature.files().isEmpty() ? types.keySet() : creature.keys("variables")) {
            Type type = types.get(name);
            if (type != null && !NOT_VARIABLES.contains(name)) {
                fields.add(optional(
                        name, Shape.computed(type), "The starting value of this variable of the new creature."));
            }
        }
        return fields;
    }

    /** Until the birth has happened, the key holds none and not some creature that was spawned earlier. */
    private static Runnable delivering(RunState run, @Nullable Slot into, Supplier<@Nullable SimulatedBeing> birth) {
        AgentState<?> agent = run.agent();
        if (into != null) {
            run.agent().setEntity(into, Entity.NONE_ID);
        }
        return () -> {
            SimulatedBeing born = birth.get();
            if (into != null && born != null) {
                agent.set(into, new Entity(born.id()));
                // The key may be a variable, and a save holds only one version of it.
                agent.publish();
            }
        };
    }

    private static Evaluator hasTag(FunctionCode.Use use) {
        Evaluator.Ref tag = use.argument(1).reference();
        return CreatureProperties.test(
                use, (being, run) -> being.creature().tags().contains((String) tag.get(run)));
    }

    private static Evaluator.Pos birthplace(FunctionCode.Use use) {
        Function<RunState, @Nullable SimulatedBeing> who = CreatureProperties.subject(use);
        return run -> {
            SimulatedBeing being = who.apply(run);
            return run.point(being == null ? Point.NOWHERE : being.birthplace());
        };
    }
}
