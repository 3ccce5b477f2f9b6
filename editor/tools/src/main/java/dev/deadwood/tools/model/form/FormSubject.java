package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.DeclarationSchema;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.EffectSchema;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.SenseSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.creatures.verb.StrikeTask;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.DefaultValues;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.run.scenario.Scenario;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The file that a form is of, and what it must know of the rest of the project. */
final class FormSubject {
    static final Pointer LOOK = Pointer.of("look");
    private static final Pointer SENSES = Pointer.of(CreatureSchema.SENSES.name());
    private static final Set<String> NOT_INHERITED = Set.of("note", "id", "extends", "tags");

    final SourceProject project;
    final SourceFile file;
    private final Optional<Inheritance> parents;

    FormSubject(SourceProject project, String path) {
        this.project = project;
        file = project.file(path).orElseThrow();
        parents = file.kind().equals(FileFormat.CREATURE)
                ? Inheritance.of(file.name(), project.library(), new Problems()).parents()
                : Optional.empty();
    }

    /** What a creature inherits at a place, if anything. */
    @Nullable
    Json inherited(Pointer at) {
        return NOT_INHERITED.contains(at.steps().get(0))
                ? null
                : parents.map(line -> line.at(at.steps().toArray(String[]::new)).value())
                        .orElse(null);
    }

    /** Whether anything is written at a place, here or in a creature that this one extends. */
    boolean isGiven(Pointer at) {
        return at.get(file.json()) != null || inherited(at) != null;
    }

    /** The names in a map: its own, and those that are inherited. */
    List<String> names(Pointer map) {
        return Stream.concat(
                        map.object(file.json()).members().keySet().stream(),
                        parents.stream().flatMap(line -> line.keys(map.last()).stream()))
                .distinct()
                .sorted()
                .toList();
    }

    /** The type that is named beside a default. */
    Optional<Type> typeBeside(Pointer at) {
        Pointer name = at.parent().at("type");
        return Optional.ofNullable(name.get(file.json()))
                .or(() -> Optional.ofNullable(inherited(name)))
                .flatMap(json -> json instanceof Json.Str text
                        ? project.library().vocabulary().types().find(text.value())
                        : Optional.empty());
    }

    /** Whether a field of a look belongs to the built-in drawing, and not to a picture. */
    static boolean isOfFigure(Field field) {
        return List.of("figure", "skin", "clothes", "colour").contains(field.name());
    }

    Optional<Message> whyIdle(Pointer at, Field field) {
        if (at.parent().equals(LOOK)
                && !file.kind().equals(FileFormat.PROJECTILE)
                && !field.equals(SpriteSchema.PICTURE)) {
            Pointer picture = LOOK.at(SpriteSchema.PICTURE.name());
            Json path = Optional.ofNullable(picture.get(file.json())).orElse(inherited(picture));
            boolean hasPicture = path != null && !path.equals(Json.of(""));
            if (hasPicture == isOfFigure(field)) {
                return Optional.of(hasPicture ? say("The picture is drawn instead.") : say("There is no picture."));
            }
        }
        if (file.kind().equals(FileFormat.NODES)
                && at.parent().last().equals("standIn")
                && !field.equals(DeclarationSchema.STAND_IN_TREE)
                && !DeclarationSchema.STAND_IN_TREE
                        .text(at.parent().object(file.json()))
                        .isEmpty()) {
            return Optional.of(say("The tree decides this."));
        }
        if (file.kind().equals(FileFormat.EFFECT)) {
            return EffectSchema.whyIdle(field, file.json());
        }
        if (at.parent().equals(SENSES)) {
            return SenseSchema.whyIdle(field, other -> isOn(SENSES.at(other.name())));
        }
        if (at.steps().size() > 2
                && at.parent().last().equals("args")
                && StrikeTask.TYPE.matches(new TreeNode(at.parent().parent().object(file.json())))) {
            String shape = at.parent().object(file.json()).text("shape");
            if (field.name().equals("angle") && !List.of("", "cone").contains(shape)) {
                return Optional.of(say("Only a cone has an angle."));
            }
            if (field.name().equals("width") && !shape.equals("line")) {
                return Optional.of(say("Only a line has a width."));
            }
        }
        if (file.kind().equals(FileFormat.DEATH)) {
            return DeathSchema.whyIdle(field, at.parent().object(file.json()), file.json());
        }
        return file.kind().equals(FileFormat.SPAWN) && at.steps().size() == 1
                ? SpawnSchema.whyIdle(field, file.json())
                : Optional.empty();
    }

    /** Whether a range is anything but 0, here or in a creature that this one extends. */
    private boolean isOn(Pointer range) {
        Json value = Optional.ofNullable(range.get(file.json())).orElse(inherited(range));
        return value != null && !value.equals(Json.of(0));
    }

    /** The values that an object of given values may hold, each with what holds if it is left out. */
    Optional<List<Field>> givenAt(Pointer at, Field field) {
        String creature = file.kind().equals(FileFormat.CREATURE)
                ? file.name()
                : at.parent().object(file.json()).text("creature");
        Library library = project.library();
        if (field.equals(CreatureSchema.PARAMETERS)) {
            return Optional.of(
                    file.kind().equals(FileFormat.CREATURE)
                            ? project.creature(creature)
                                    .map(CreatureConfig::brain)
                                    .flatMap(library::tree)
                                    .map(library::parametersOf)
                                    .orElse(List.of())
                            : PlacementEdits.parameters(project, creature));
        }
        if (field.equals(WorldSchema.VARIABLES)) {
            Inheritance inheritance = Inheritance.of(creature, library, new Problems());
            return Optional.of(inheritance.keys("variables").stream()
                    .flatMap(name -> Stream.ofNullable(library.vocabulary()
                                    .projectNames()
                                    .variables()
                                    .get(name))
                            .map(type -> new Field(
                                    name,
                                    Shape.fixed(type),
                                    "",
                                    false,
                                    Optional.ofNullable(inheritance
                                                    .at("variables", name, "default")
                                                    .value())
                                            .filter(start ->
                                                    Literals.expression(start).isEmpty())
                                            .orElse(null))))
                    .toList());
        }
        if (!field.equals(WorldSchema.CONSTANTS)) {
            return Optional.empty();
        }
        return Optional.of(library.vocabulary().projectNames().constants())
                .map(constants -> constants.entrySet().stream()
                        .map(each -> Field.optional(
                                        each.getKey(),
                                        Shape.fixed(each.getValue().type()),
                                        "")
                                .preset(Values.toJson(
                                        requireNonNull(each.getValue().constant()))))
                        .toList());
    }

    Map<String, String> options(Pointer at, Field field) {
        Shape shape = field.shape();
        ProjectNames projectNames = project.library().vocabulary().projectNames();
        Stream<String> names = Shape.meaning(shape).stream().flatMap(sort -> project.library().names(sort).stream());
        if (shape instanceof Shape.Value value && value.type() instanceof Type.Choice choice) {
            names = choice.values().stream();
        } else if (shape instanceof Shape.Output output) {
            Predicate<String> fits = type ->
                    output.type() == Type.ANY || type.equals(output.type().toString());
            names = Stream.concat(
                    new Tree(file.json())
                            .keys().stream()
                                    .filter(key -> fits.test(key.typeName()))
                                    .map(Tree.Key::name),
                    projectNames.variables().entrySet().stream()
                            .filter(each -> fits.test(each.getValue().toString()))
                            .map(Map.Entry::getKey));
        } else if (file.kind().equals(ScenarioSchema.KIND)
                && List.of("who", "by").contains(field.name())) {
            names = Scenario.labelsOf(file, project).stream();
        } else if (file.kind().equals(ScenarioSchema.KIND) && field.name().equals("node")) {
            names = project.library().tree(at.parent().object(file.json()).text("tree")).stream()
                    .flatMap(tree -> tree.nodes().stream())
                    .map(TreeNode::id);
        } else if (field.name().equals("tag") && shape.equals(Shape.computed(Type.TEXT))) {
            names = tagsOf(FileFormat.CREATURE);
        } else if (at.equals(Pointer.of(CreatureSchema.EXTENDS.name()))) {
            // A creature cannot extend itself, or one that extends it.
            names = names.filter(name -> project.creature(name)
                    .filter(other -> other.kinds().contains(file.name()))
                    .isEmpty());
        } else if (shape == Shape.Text.TREE_NAME
                && at.steps().size() > 2
                && List.of("args", "standIn").contains(at.parent().last())) {
            names = Stream.concat(names, BuiltInTrees.NAMES.stream());
        } else if (Stream.of(CreatureSchema.FACTION, CreatureSchema.FRIENDLY_TO, CreatureSchema.NEUTRAL_TO)
                .anyMatch(each -> at.equals(Pointer.of(each.name())))) {
            names = project.creatures().values().stream()
                    .map(creature -> creature.faction().name())
                    .sorted();
        } else if (field.name().equals("immuneTags")) {
            names = tagsOf(FileFormat.CREATURE);
        } else if (field.equals(WorldSchema.ROUTE)) {
            names = file.json().objects(WorldSchema.ROUTES.name()).stream().map(route -> route.text("name"));
        } else if (field.name().equals("tags") && shape.equals(Shape.TEXTS)) {
            names = tagsOf(file.kind());
        } else if (field.name().equals("controls") && shape.equals(Shape.TEXTS)) {
            names = new Tree(file.json())
                    .nodes().stream()
                            .flatMap(node -> node.args().texts("controls").stream())
                            .sorted();
        }
        return names.collect(Collectors.toMap(name -> name, name -> name, (first, same) -> first, LinkedHashMap::new));
    }

    private Stream<String> tagsOf(FileFormat kind) {
        return project.files(kind).stream()
                .flatMap(each -> each.json().texts("tags").stream())
                .sorted();
    }

    /** A new item of a list or a map that is valid as it is, where the project has something for it to name. */
    Json start(Shape shape, List<Json> others) {
        Json item = DefaultValues.item(shape, others);
        if (shape instanceof Shape.Group group && item instanceof Json.Obj object) {
            Field first = group.fields().stream()
                    .filter(field -> Shape.meaning(field.shape()).isPresent())
                    .findFirst()
                    .orElse(Field.NOTE);
            boolean wanted = object.get(first.name()) == null
                    && (first.required() || first.equals(group.fields().get(0)));
            return wanted
                    ? object.with(
                            first.name(),
                            options(Pointer.TOP, first).keySet().stream()
                                    .findFirst()
                                    .map(Json::of)
                                    .orElse(null))
                    : object;
        }
        return item;
    }
}
