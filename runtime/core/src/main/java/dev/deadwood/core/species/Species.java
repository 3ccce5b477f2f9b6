package dev.deadwood.core.species;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.compile.Assembly;
import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.creature.Lineage;
import dev.deadwood.core.creature.Trigger;
import dev.deadwood.core.death.DeathConfig;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Reflex;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.problem.UnknownName;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.value.Type;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A creature, compiled: one program holds its variables, its brain, its reactions and its onSpawn trees. */
public final class Species {
    private final Creature creature;
    private final DeathConfig death;
    private final Map<String, Slot> variables = new TreeMap<>();
    private final Map<String, Expression> starts = new TreeMap<>();
    private final double usualWidth;
    private final @Nullable Slot[] byIndex;
    private final Anatomy anatomy;
    private final List<SavedKey> saved;
    private final Program<Object> program;
    private final Map<Trigger, Reflex> reactions = new EnumMap<>(Trigger.class);

    /** {@code onSpawn} is the field of each spawn rule that can spawn it, by the rule's name. */
    Species(
            Lineage lineage,
            Map<String, DeathConfig> deaths,
            Map<String, Cursor> onSpawn,
            Library library,
            Assembly assembly) {
        creature = Creature.of(lineage);
        assembly.belongTo(creature.name());
        declareVariables(lineage, library, assembly);
        byIndex = library.vocabulary().terms().variables().keySet().stream()
                .map(variables::get)
                .toArray(Slot[]::new);
        anatomy = new Anatomy(lineage, library, assembly);
        usualWidth = lineage.usualWidth();
        saved = SavedKey.readAll(lineage, variables, assembly);
        death = deaths.getOrDefault(creature.death(), DeathConfig.DEFAULT);
        library.find(Shape.Text.DEATH_NAME, lineage.at("death"));
        Map<String, Object> parameters = Creature.readParameters(lineage.parameters(), creature.brain(), library);
        library.find(Shape.Text.TREE_NAME, lineage.at("brain")).ifPresent(tree -> assembly.brain(tree, parameters));
        creature.reactions()
                .keySet()
                .forEach(trigger ->
                        addReaction(trigger, lineage.field(trigger.field(), "reactions"), library, assembly));
        onSpawn.forEach((rule, tree) -> assembly.reflex(onSpawnName(rule), tree));
        program = assembly.finish();
        creature.reactions()
                .keySet()
                .forEach(trigger -> reactions.compute(trigger, (same, none) -> program.reflex(trigger.path())));
    }

    private void declareVariables(Lineage lineage, Library library, Assembly assembly) {
        for (String name : lineage.keys("variables")) {
            Type type = library.vocabulary().terms().variables().get(name);
            Cursor start = lineage.at("variables", name, "default");
            if (!lineage.at("variables", name, "type").isPresent()) {
                lineage.at("variables", name)
                        .error(
                                say("The variable `{0}` has no type.", new UnknownName(name)),
                                say("Give it one. Only a variable that is inherited needs none."));
            }
            if (type != null) {
                boolean plain =
                        start.isPresent() && Literals.expression(start.value()).isEmpty();
                variables.put(
                        name,
                        assembly.variable(
                                name,
                                type,
                                plain
                                        ? Literals.read(start, Shape.computed(type))
                                                .orElse(type.blank())
                                        : type.blank()));
            }
        }
        variables.forEach((name, slot) -> {
            Cursor start = lineage.at("variables", name, "default");
            if (Literals.expression(start.value()).isPresent()) {
                assembly.expression(start, Shape.computed(slot.type())).ifPresent(value -> starts.put(name, value));
            }
        });
    }

    private static void addReaction(Trigger trigger, Cursor tree, Library library, Assembly assembly) {
        assembly.reflex(trigger.toString(), tree);
        for (Tree.Key key : library.tree(tree.text()).map(Tree::keys).orElse(List.of())) {
            Type told = trigger.parameters().get(key.name());
            if (told != null && !told.toString().equals(key.typeName())) {
                tree.error(
                        say(
                                "This reaction is told `{0}` as {1}, but its tree's key of that name is not.",
                                key.name(), Literals.describe(told)),
                        say("Change the key's type, or its name."));
            }
        }
    }

    /** The name, as {@link Assembly#reflex} takes it, of the onSpawn tree of a rule. */
    public static String onSpawnName(String rule) {
        return "onSpawn " + rule;
    }

    public Creature creature() {
        return creature;
    }

    public DeathConfig death() {
        return death;
    }

    public Program<Object> program() {
        return program;
    }

    public Anatomy anatomy() {
        return anatomy;
    }

    /** The room that one needs to spawn: its width or, if that is worked out for each, the default. */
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

    /** The variables whose first value is worked out for each creature. */
    public Map<String, Expression> starts() {
        return Collections.unmodifiableMap(starts);
    }

    /** One of the project's variables, by its index among them; null if this creature lacks it. */
    public @Nullable Slot variable(int index) {
        return byIndex[index];
    }

    public @Nullable Reflex reaction(Trigger trigger) {
        return reactions.get(trigger);
    }

    public @Nullable Reflex onSpawn(String rule) {
        return program.reflex(Assembly.reflexPath(onSpawnName(rule)));
    }
}
