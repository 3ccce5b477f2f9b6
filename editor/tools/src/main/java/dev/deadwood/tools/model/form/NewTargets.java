package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.DeclarationSchema;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.EffectSchema;
import dev.deadwood.core.internal.creatures.config.ProjectileSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.FileUsers;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.edit.NodeEdits;
import dev.deadwood.tools.model.edit.NodePlacement;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the thing that a field refers to, and names it in that field. */
public final class NewTargets {
    private static final Set<Shape.Text> NOT_FILES = Set.of(
            Shape.Text.EVENT_NAME,
            Shape.Text.ATTRIBUTE_NAME,
            Shape.Text.VARIABLE_NAME,
            Shape.Text.TYPE_NAME,
            Shape.Text.STATE_ID);

    private NewTargets() {}

    /** Whether a field of this shape names something that can be made here. */
    public static boolean canMake(Shape shape) {
        return fileKind(shape).isPresent()
                || Shape.meaning(shape).filter(NOT_FILES::contains).isPresent();
    }

    /** The kind of file that a field of this shape names, if it names one. */
    public static Optional<FileFormat> fileKind(Shape shape) {
        return Shape.meaning(shape)
                .flatMap(sort -> ProjectCheck.KINDS.stream()
                        .filter(kind -> kind.name().equals(sort.fileKind()))
                        .findFirst());
    }

    /** Makes a file that fits the field: a reaction ends at once, and has keys for what it receives. */
    public static SourceProject file(SourceProject project, String path, FormRow.Value row, String name) {
        if (row.field().equals(DeclarationSchema.STAND_IN_TREE)) {
            Json.Obj declaration = row.at()
                    .parent()
                    .parent()
                    .object(project.file(path).orElseThrow().json());
            return FormEdits.set(NewFiles.standInTree(project, name, declaration), path, row, Json.of(name));
        }
        SourceProject made = keysOfReaction(project, path, row.at())
                .map(keys -> NewFiles.instantTree(project, name, keys))
                .orElseGet(() ->
                        NewFiles.create(project, fileKind(row.field().shape()).orElseThrow(), name));
        return FormEdits.set(made, path, row, Json.of(name));
    }

    /** What the tree in a field is told; nothing if the field is not a reaction. */
    private static Optional<Map<String, Type>> keysOfReaction(SourceProject project, String path, Pointer at) {
        FileFormat kind = project.file(path).orElseThrow().kind();
        if (kind.equals(FileFormat.EFFECT) && at.steps().size() == 1) {
            return Optional.of(EffectSchema.KEYS);
        }
        if (at.equals(Pointer.of(ProjectileSchema.ON_HIT.name()))) {
            return Optional.of(ProjectileSchema.KEYS);
        }
        if (at.last().equals(SpawnSchema.ON_SPAWN.name())) {
            return Optional.of(Map.of());
        }
        if (at.parent().equals(Pointer.of(CreatureSchema.ON_EVENT.name()))) {
            Optional<Type> value = Optional.ofNullable(
                            project.library().vocabulary().events().get(at.last()))
                    .map(EventType::value);
            return Optional.of(value.map(type -> Map.of("value", type)).orElse(Map.of()));
        }
        return Stream.of(Trigger.values())
                .filter(trigger -> at.equals(Pointer.of("reactions", trigger.toString())))
                .findFirst()
                .map(Trigger::parameters);
    }

    /** Declares an event. An empty type is for one that carries nothing. */
    public static SourceProject event(SourceProject project, String name, String type) {
        checkFree(name, project.library().names(Shape.Text.EVENT_NAME));
        return declare(
                project,
                "events",
                Json.Obj.EMPTY.with("name", name).with("type", type.isEmpty() ? null : Json.of(type)));
    }

    /** Declares an enum, whose values are typed with commas between. */
    public static SourceProject enumType(SourceProject project, String name, String values) {
        checkName(name, project.library().names(Shape.Text.TYPE_NAME));
        return declare(project, "enums", Json.Obj.EMPTY.with("name", name).with("values", enumValues(values)));
    }

    /** The values that are typed for a new enum. */
    public static Json enumValues(String typed) {
        if (FormValues.read(typed, Shape.TEXTS, false) instanceof Json.Arr list
                && !list.items().isEmpty()) {
            return list;
        }
        throw new EditRefusedException(say("Give it at least one value."));
    }

    /** Gives the creatures that use the file at {@code path} a new attribute, which is 0. */
    public static SourceProject attribute(SourceProject project, String path, String name) {
        checkName(name, project.library().vocabulary().properties().keySet());
        return addToCreatures(project, path, Pointer.of("attributes", name), Json.of(0));
    }

    /** Gives the creatures that use the file at {@code path} a new variable. */
    public static SourceProject variable(SourceProject project, String path, String name, String type) {
        Vocabulary vocabulary = project.library().vocabulary();
        checkName(name, vocabulary.properties().keySet());
        checkFree(name, vocabulary.projectNames().names());
        return addToCreatures(project, path, Pointer.of("variables", name), Json.Obj.EMPTY.with("type", type));
    }

    /** Adds a key to the tree at {@code path}. */
    public static SourceProject key(SourceProject project, String path, String name, String type) {
        return Documents.change(
                project,
                path,
                json -> NodeEdits.addKey(new Draft(project, path), name, type).json());
    }

    /** Adds a state to the machine that a transition is in, and has the transition lead there. */
    public static SourceProject state(SourceProject project, String path, FormRow.Value row, String label) {
        checkFree(label, row.options().values());
        Draft draft = new Draft(project, path);
        Selectable.Transition transition =
                (Selectable.Transition) draft.outline().itemAt(row.at()).orElseThrow();
        OutlineEntry owner = draft.outline().get(transition.owner());
        OutlineEntry machine = owner.isMachine() ? owner : requireNonNull(owner.parent());
        Json.Obj added = NodePlacement.add(draft, InsertionPoint.under(machine), State.TYPE.name())
                .json();
        Pointer state = machine.pointer().at("children").at(machine.children().size());
        return Documents.change(
                project,
                path,
                json -> row.at()
                        .set(
                                state.at("label").set(added, Json.of(label)),
                                state.at("id").get(added)));
    }

    /** Adds to the project's first file of declarations, which is made if need be. */
    private static SourceProject declare(SourceProject project, String list, Json.Obj declaration) {
        SourceProject ready = project.files(FileFormat.NODES).isEmpty()
                ? NewFiles.create(project, FileFormat.NODES, "game")
                : project;
        return Documents.change(
                ready,
                ready.files(FileFormat.NODES).get(0).path(),
                json -> Pointer.of(list).append(json, declaration));
    }

    private static SourceProject addToCreatures(SourceProject project, String path, Pointer at, Json value) {
        SourceProject changed = project;
        for (SourceFile creature : owners(project, project.file(path).orElseThrow())) {
            changed = Documents.change(changed, creature.path(), json -> at.set(json, value));
        }
        return changed;
    }

    /**
     * A creature's own file; for a tree, the creatures that run it; for anything else, all creatures. One that extends another of
     * them inherits, and is left out.
     */
    private static List<SourceFile> owners(SourceProject project, SourceFile file) {
        if (file.kind().equals(FileFormat.CREATURE)) {
            return List.of(file);
        }
        List<SourceFile> users = FileUsers.runningTree(project, file.name());
        if (!file.kind().equals(FileFormat.TREE) || users.isEmpty()) {
            users = project.files(FileFormat.CREATURE);
        }
        if (users.isEmpty()) {
            throw new EditRefusedException(say("Make a creature first. Attributes and variables belong to creatures."));
        }
        Set<String> names = users.stream().map(SourceFile::name).collect(Collectors.toSet());
        return users.stream()
                .filter(user -> !names.contains(CreatureSchema.EXTENDS.text(user.json())))
                .toList();
    }

    private static void checkName(String name, Collection<String> taken) {
        checkFree(name, taken);
        if (!Lexer.isName(name)) {
            throw new EditRefusedException(
                    say("`{0}` cannot be a key's name. Use letters, digits and _, with no spaces.", name));
        }
    }

    private static void checkFree(String name, Collection<String> taken) {
        if (name.isBlank()) {
            throw new EditRefusedException(say("The name is empty."));
        }
        if (taken.contains(name)) {
            throw new EditRefusedException(say("The name `{0}` is taken.", name));
        }
    }
}
