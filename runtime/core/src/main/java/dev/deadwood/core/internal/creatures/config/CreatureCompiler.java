package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Checks one creature with all that it inherits, and compiles it to a row. Its program holds its variables and extends that of its trees. */
final class CreatureCompiler {
    private static final double EYE_SHARE = 0.9;

    private final Library library;
    private final Problems problems;
    private final Inheritance inheritance;
    private final CreatureConfig creature;
    private final Map<String, Slot> variables = new TreeMap<>();
    private final ProgramBuilder builder;

    CreatureCompiler(String name, Set<String> rules, ContentCompiler content) {
        library = content.library;
        problems = content.problems;
        inheritance = Inheritance.of(name, library, problems);
        creature = CreatureConfig.of(inheritance);
        builder = trees(rules, content).extend(inheritance.files().get(0));
    }

    Row row() {
        inheritance.keys("variables").forEach(this::declareVariable);
        CreatureConfig.readParameters(inheritance.parameters(), creature.brain(), library)
                .forEach(builder::parameter);
        Row row = new RowCompiler(this::expression).read(CreatureSchema.ROW, inheritance.files());
        builder.checkVariablesOf(creature.name());
        checkStats();
        inheritance.keys("saved").forEach(this::checkSavedKey);
        checkDeath();
        return CreatureConfig.withIdentity(row, inheritance)
                .with(CreatureSchema.ATTRIBUTES, withMaxHealth(row.rows(CreatureSchema.ATTRIBUTES)))
                .with(CreatureSchema.BODY, withEyeHeight(row.row(CreatureSchema.BODY)))
                .with(CreatureSchema.USUAL_WIDTH, inheritance.usualWidth())
                .with(RowType.PROGRAM, builder.finish());
    }

    private ProgramBuilder trees(Set<String> rules, ContentCompiler content) {
        Map<String, Cursor> named = new TreeMap<>();
        for (Trigger trigger : Trigger.values()) {
            named.put(trigger.toString(), inheritance.field(trigger.field(), "reactions"));
            ReactionTrees.checkKeys(inheritance.field(trigger.field(), "reactions"), trigger.parameters(), library);
        }
        for (String event : inheritance.keys(CreatureSchema.ON_EVENT.name())) {
            Cursor tree = inheritance.at(CreatureSchema.ON_EVENT.name(), event);
            if (library.check(Shape.Text.EVENT_NAME, event, tree)) {
                Type value =
                        requireNonNull(library.vocabulary().events().get(event)).value();
                ReactionTrees.checkKeys(tree, value == null ? Map.of() : Map.of("value", value), library);
                named.put(CompiledCreature.onEventName(event), tree);
            }
        }
        for (String rule : rules) {
            Source source = requireNonNull(
                    library.shelf(Shape.Text.SPAWN_NAME).sources().get(rule));
            named.put(CompiledCreature.onSpawnName(rule), SpawnSchema.ON_SPAWN.in(source.root(problems)));
        }
        named.values().removeIf(tree -> library.find(Shape.Text.TREE_NAME, tree).isEmpty());
        SortedMap<String, String> instantTrees = new TreeMap<>();
        named.forEach((name, tree) -> instantTrees.put(name, tree.text()));
        boolean hasBrain =
                library.find(Shape.Text.TREE_NAME, inheritance.at("brain")).isPresent();
        ProgramBuilder trees =
                content.treesOf(inheritance.files().get(0), hasBrain ? creature.brain() : null, instantTrees);
        named.forEach((name, tree) -> ReactionTrees.checkInstant(tree, name, trees));
        return trees;
    }

    private void declareVariable(String name) {
        Type type = library.vocabulary().projectNames().variables().get(name);
        Cursor start = inheritance.at("variables", name, "default");
        if (!inheritance.at("variables", name, "type").isPresent()) {
            inheritance
                    .at("variables", name)
                    .error(
                            say("The variable `{0}` has no type.", new UnknownName(name)),
                            say("Give it one. Only a variable that is inherited needs none."));
        }
        Cursor shared = inheritance.field(CreatureSchema.SHARED, "variables", name);
        if (type != null
                && Type.itemOf(type) instanceof Type.Declared
                && Json.of(true).equals(shared.value())) {
            shared.error(
                    say("A value of the game's own type cannot be shared with a squad."),
                    say("Share something that describes it."));
        }
        if (type != null) {
            boolean isPlain =
                    start.isPresent() && Literals.expression(start.value()).isEmpty();
            Object first = isPlain ? Literals.read(start, Shape.computed(type)).orElse(type.blank()) : type.blank();
            variables.put(name, builder.variable(name, type, first));
        }
    }

    private Optional<Op> expression(Cursor at, Field field) {
        if (field.equals(CreatureSchema.START)) {
            // A plain value is in the program already.
            Slot variable = variables.get(at.steps().get(1));
            boolean isComputed =
                    variable != null && Literals.expression(at.value()).isPresent();
            return isComputed
                    ? builder.expression(
                            at, Shape.computed(requireNonNull(variable).type()))
                    : Optional.empty();
        }
        if (!at.steps().equals(List.of(CreatureSchema.ATTRIBUTES.name(), CreatureConfig.MAX_HEALTH))) {
            return builder.expression(at, field.shape(), field.number(Json.Obj.EMPTY));
        }
        Optional<Op> health = builder.expression(at, field.shape(), StatsCalculator.DEFAULT_MAX_HEALTH);
        if (health.map(Op::constant).orElse(null) instanceof Double number && number <= 0) {
            Literals.mismatch(at, say("more than 0"), say("For example: {0}", 20));
        }
        return health;
    }

    private static List<Row> withMaxHealth(List<Row> attributes) {
        if (attributes.stream().anyMatch(attribute -> attribute.name().equals(CreatureConfig.MAX_HEALTH))) {
            return attributes;
        }
        Row health = Row.EMPTY
                .with(RowType.NAME, CreatureConfig.MAX_HEALTH)
                .with(RowType.VALUE, Ops.number(StatsCalculator.DEFAULT_MAX_HEALTH));
        return Stream.concat(attributes.stream(), Stream.of(health)).collect(toList());
    }

    private static Row withEyeHeight(Row body) {
        Field eyes = MeasureFields.of(Measure.EYE_HEIGHT);
        Op height = body.op(MeasureFields.of(Measure.HEIGHT)).orElseThrow();
        Op usual = height.constant() instanceof Double metres
                ? Ops.number(metres * EYE_SHARE)
                : Ops.multiply(height, Ops.number(EYE_SHARE));
        return body.with(eyes, body.op(eyes).orElse(usual));
    }

    private void checkStats() {
        for (String name : inheritance.keys("ranges")) {
            library.check(Shape.Text.ATTRIBUTE_NAME, name, inheritance.at("ranges", name));
            Cursor min = inheritance.at("ranges", name, "min");
            if (min.value() instanceof Json.Num least
                    && inheritance.at("ranges", name, "max").value() instanceof Json.Num most
                    && least.value().doubleValue() > most.value().doubleValue()) {
                min.error(say("`min` is more than `max`."), say("Swap them."));
            }
        }
        for (String name : inheritance.keys("modifiers")) {
            Cursor attribute = inheritance.at("modifiers", name, Modifiers.ATTRIBUTE.name());
            if (attribute.isPresent()) {
                library.find(Shape.Text.ATTRIBUTE_NAME, attribute);
            } else {
                SchemaCheck.missing(attribute, Modifiers.ATTRIBUTE);
            }
        }
    }

    private void checkSavedKey(String key) {
        Cursor name = inheritance.field(CreatureSchema.SAVED_VARIABLE, "saved", key);
        Slot variable = variables.get(name.text());
        if (variable == null) {
            name.error(
                    say("The creature `{0}` lacks the variable `{1}`.", creature.name(), new UnknownName(name.text())),
                    Hints.choose(name.text(), variables.keySet(), say("Add it to that creature's variables.")));
        } else if (variable.type() == Type.ENTITY || variable.type().equals(new Type.ListOf(Type.ENTITY))) {
            name.error(
                    say("An entity cannot be saved, since its id means nothing in another run."),
                    say("Save something that describes it."));
        } else if (Type.itemOf(variable.type()) instanceof Type.Declared) {
            name.error(
                    say("A value of the game's own type cannot be among the saved keys."),
                    say("Save something that describes it."));
        }
    }

    private void checkDeath() {
        Source death =
                library.find(Shape.Text.DEATH_NAME, inheritance.at("death")).orElse(null);
        if (death != null
                && inheritance
                                .field(MeasureFields.of(Measure.DEATH_CLIP), "body")
                                .value()
                        instanceof Json.Num clip) {
            DeathConfig.read(death)
                    .checkClip(
                            death.root(problems), creature.name(), clip.value().doubleValue());
        }
    }
}
