package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.InstantTree;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A creature, compiled: one program holds its variables, its brain, its reactions and its onSpawn trees. */
public final class CompiledCreature {
    private final CreatureConfig creature;
    private final DeathConfig death;
    private final Map<String, Slot> variables = new TreeMap<>();
    private final Map<String, Expression> starts = new TreeMap<>();
    private final double usualWidth;
    private final @Nullable Slot[] byIndex;
    private final StatsCalculator statsCalculator;
    private final List<SavedKey> saved;
    private final CompiledProgram<Object> program;
    private final Map<Trigger, InstantTree> reactions = new EnumMap<>(Trigger.class);

    /** {@code onSpawn} is the field of each spawn rule that can spawn it, by the rule's name. */
    CompiledCreature(
            Inheritance inheritance,
            Map<String, DeathConfig> deaths,
            Map<String, Cursor> onSpawn,
            Library library,
            ProgramBuilder builder) {
        creature = CreatureConfig.of(inheritance);
        builder.belongTo(creature.name());
        declareVariables(inheritance, library, builder);
        byIndex = library.vocabulary().projectNames().variables().keySet().stream()
                .map(variables::get)
                .toArray(Slot[]::new);
        statsCalculator = new StatsCalculator(inheritance, library, builder);
        usualWidth = inheritance.usualWidth();
        saved = SavedKey.readAll(inheritance, variables, builder);
        death = deaths.getOrDefault(creature.death(), DeathConfig.DEFAULT);
        library.find(Shape.Text.DEATH_NAME, inheritance.at("death"));
        Map<String, Object> parameters =
                CreatureConfig.readParameters(inheritance.parameters(), creature.brain(), library);
        library.find(Shape.Text.TREE_NAME, inheritance.at("brain")).ifPresent(tree -> builder.brain(tree, parameters));
        creature.reactions()
                .keySet()
                .forEach(trigger ->
                        addReaction(trigger, inheritance.field(trigger.field(), "reactions"), library, builder));
        onSpawn.forEach((rule, tree) -> builder.instantTree(onSpawnName(rule), tree));
        program = builder.finish();
        creature.reactions()
                .keySet()
                .forEach(trigger -> reactions.compute(trigger, (same, none) -> program.instantTree(trigger.path())));
    }

    private void declareVariables(Inheritance inheritance, Library library, ProgramBuilder builder) {
        for (String name : inheritance.keys("variables")) {
            Type type = library.vocabulary().projectNames().variables().get(name);
            Cursor start = inheritance.at("variables", name, "default");
            if (!inheritance.at("variables", name, "type").isPresent()) {
                inheritance
                        .at("variables", name)
                        .error(
                                say("The variable `{0}` has no type.", new UnknownName(name)),
                                say("Give it one. Only a variable that is inherited needs none."));
            }
            if (type != null) {
                boolean plain =
                        start.isPresent() && Literals.expression(start.value()).isEmpty();
                variables.put(
                        name,
                        builder.variable(
                                name,
                                type,
                                plain
                                        ? Literals.read(start, Shape.computed(type))
                                                .orElse(type.blank())
                                        : type.blank()));
            }
        }
        variables.forEach((name, slot) -> {
            Cursor start = inheritance.at("variables", name, "default");
            if (Literals.expression(start.value()).isPresent()) {
                builder.expression(start, Shape.computed(slot.type())).ifPresent(value -> starts.put(name, value));
            }
        });
    }

    private static void addReaction(Trigger trigger, Cursor tree, Library library, ProgramBuilder builder) {
        builder.instantTree(trigger.toString(), tree);
        for (Tree.Key key : library.tree(tree.text()).map(Tree::keys).orElse(List.of())) {
            Type told = trigger.parameters().get(key.name());
            if (told != null && !told.toString().equals(key.typeName())) {
                tree.error(
                        say(
                                "This reaction receives `{0}` as {1}, but its tree's key of that name has another type.",
                                key.name(), Literals.describe(told)),
                        say("Change the key's type, or its name."));
            }
        }
    }

    /** The name, as {@link ProgramBuilder#instantTree} takes it, of the onSpawn tree of a rule. */
    public static String onSpawnName(String rule) {
        return "onSpawn " + rule;
    }

    public CreatureConfig creature() {
        return creature;
    }

    public DeathConfig death() {
        return death;
    }

    public CompiledProgram<Object> program() {
        return program;
    }

    public StatsCalculator statsCalculator() {
        return statsCalculator;
    }

    /** The room that one needs to spawn: its width or, if that is computed for each, the default. */
    public double usualWidth() {
        return usualWidth;
    }

    public List<SavedKey> saved() {
        return saved;
    }

    /** Its variables, sorted by name. */
    public Map<String, Slot> variables() {
        return Collections.unmodifiableMap(variables);
    }

    /** The variables whose first value is computed for each creature. */
    public Map<String, Expression> starts() {
        return Collections.unmodifiableMap(starts);
    }

    /** One of the project's variables, by its index among them; null if this creature lacks it. */
    public @Nullable Slot variable(int index) {
        return byIndex[index];
    }

    public @Nullable InstantTree reaction(Trigger trigger) {
        return reactions.get(trigger);
    }

    public @Nullable InstantTree onSpawn(String rule) {
        return program.instantTree(ProgramBuilder.instantTreePath(onSpawnName(rule)));
    }
}
