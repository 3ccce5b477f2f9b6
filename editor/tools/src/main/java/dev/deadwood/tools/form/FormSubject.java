package dev.deadwood.tools.form;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.creature.CreatureSchema;
import dev.deadwood.core.creature.Lineage;
import dev.deadwood.core.death.DeathSchema;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.declaration.Terms;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.spawn.SpawnSchema;
import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.tree.TreeNode;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
import dev.deadwood.tools.document.Pointer;
import dev.deadwood.tools.edit.Arranging;
import dev.deadwood.tools.edit.Starts;
import dev.deadwood.tools.scenario.Scenario;
import dev.deadwood.tools.scenario.ScenarioSchema;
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
    private static final Set<String> NOT_INHERITED = Set.of("note", "id", "extends", "tags");

    final Project project;
    final ProjectFile file;
    private final Optional<Lineage> parents;

    FormSubject(Project project, String path) {
        this.project = project;
        file = project.file(path).orElseThrow();
        parents = file.kind().equals(FileKind.CREATURE)
                ? Lineage.of(file.name(), project.library(), new Problems()).parents()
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

    Optional<Message> whyIdle(Pointer at, Field field) {
        if (file.kind().equals(FileKind.DEATH)) {
            return DeathSchema.whyIdle(field, at.parent().object(file.json()), file.json());
        }
        return file.kind().equals(FileKind.SPAWN) && at.steps().size() == 1
                ? SpawnSchema.whyIdle(field, file.json())
                : Optional.empty();
    }

    /** The values that an object of given values may hold, each with what holds if it is left out. */
    Optional<List<Field>> givenAt(Pointer at, Field field) {
        String creature = file.kind().equals(FileKind.CREATURE)
                ? file.name()
                : at.parent().object(file.json()).text("creature");
        Library library = project.library();
        if (field.equals(CreatureSchema.PARAMETERS)) {
            return Optional.of(
                    file.kind().equals(FileKind.CREATURE)
                            ? project.creature(creature)
                                    .map(Creature::brain)
                                    .flatMap(library::tree)
                                    .map(library::parametersOf)
                                    .orElse(List.of())
                            : Arranging.parameters(project, creature));
        }
        if (field.equals(WorldSchema.VARIABLES)) {
            Lineage lineage = Lineage.of(creature, library, new Problems());
            return Optional.of(lineage.keys("variables").stream()
                    .flatMap(name -> Stream.ofNullable(
                                    library.vocabulary().terms().variables().get(name))
                            .map(type -> new Field(
                                    name,
                                    Shape.fixed(type),
                                    "",
                                    false,
                                    Optional.ofNullable(lineage.at("variables", name, "default")
                                                    .value())
                                            .filter(start ->
                                                    Literals.expression(start).isEmpty())
                                            .orElse(null))))
                    .toList());
        }
        return Optional.of(library.vocabulary().terms().constants())
                .filter(any -> field.equals(WorldSchema.CONSTANTS))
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
        Terms terms = project.library().vocabulary().terms();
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
                    terms.variables().entrySet().stream()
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
            names = project.files(FileKind.CREATURE).stream()
                    .flatMap(creature -> creature.json().texts("tags").stream());
        }
        return names.collect(Collectors.toMap(name -> name, name -> name, (first, same) -> first, LinkedHashMap::new));
    }

    /** A new item of a list or a map that is valid as it is, where the project has something for it to name. */
    Json start(Shape shape, List<Json> others) {
        Json item = Starts.item(shape, others);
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
