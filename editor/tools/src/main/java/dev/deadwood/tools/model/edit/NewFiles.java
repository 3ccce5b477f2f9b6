package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.WaitUntil;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.LootSchema;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds files to a project, each ready to run. */
public final class NewFiles {
    private static final List<String> CLOTHES =
            List.of("#4a78b8", "#c8563c", "#7a5fb8", "#d9a23b", "#3f9e8f", "#b8508f");

    private static final Map<String, Json> STARTING_ATTRIBUTES =
            Map.of(CreatureConfig.MAX_HEALTH, Json.of(20), CreatureConfig.SPEED, Json.of(2));
    private static final String EXTENDS = "extends";

    private NewFiles() {}

    /** Where a new file goes: beside the others of its kind. */
    public static String pathFor(SourceProject project, FileFormat kind, String name) {
        return Renames.sibling(
                project.files(kind).stream()
                        .map(SourceFile::path)
                        .min(Comparator.comparingLong(
                                path -> path.chars().filter(each -> each == '/').count()))
                        .orElse(""),
                name + kind.suffix());
    }

    /** Adds a file. A creature gets the tree of its own name as its brain, which is made if need be. */
    public static SourceProject create(SourceProject project, FileFormat kind, String name) {
        Renames.checkFileName(project, kind, name);
        if (kind.equals(FileFormat.CREATURE)) {
            return creature(
                    project.find(FileFormat.TREE, name).isPresent() ? project : create(project, FileFormat.TREE, name),
                    name,
                    name);
        }
        return add(project, kind, name, start(project, kind));
    }

    /** Whether a project can hold a second file with the same content. Settings and declarations would clash with their copy. */
    public static boolean canDuplicate(SourceFile file) {
        return file.source() != null
                && !List.of(FileFormat.SETTINGS, FileFormat.NODES).contains(file.kind());
    }

    /** Adds a copy of a file beside it. The copy has no {@code id}, since a game could not tell two with the same one apart. */
    public static SourceProject duplicate(SourceProject project, SourceFile file, String name) {
        Renames.checkFileName(project, file.kind(), name);
        String path = Renames.sibling(file.path(), name + file.kind().suffix());
        if (file.json().get("id") != null) {
            return project.with(SourceFile.of(path, file.kind(), file.json().without("id")));
        }
        return project.with(
                SourceFile.read(path, file.kind(), requireNonNull(file.source()).bytes()));
    }

    /** Whether other files can extend this one. */
    public static boolean canHaveVariants(SourceFile file) {
        return file.source() != null && file.kind().schema().field(EXTENDS).isPresent();
    }

    /** Adds a file beside another that extends it, and so inherits all that it does not set itself. */
    public static SourceProject variant(SourceProject project, SourceFile parent, String name) {
        Renames.checkFileName(project, parent.kind(), name);
        return project.with(SourceFile.of(
                Renames.sibling(parent.path(), name + parent.kind().suffix()),
                parent.kind(),
                Json.Obj.EMPTY.with(EXTENDS, parent.name())));
    }

    /** Adds a tree that ends at once, as a reaction must, with a parameter for each thing that it is told. */
    public static SourceProject instantTree(SourceProject project, String name, Map<String, Type> parameters) {
        Renames.checkFileName(project, FileFormat.TREE, name);
        Json.Obj tree = Json.Obj.EMPTY.with("root", new NodeMaker(new Draft(project, "")).make(Check.SUCCEED.name()));
        for (Map.Entry<String, Type> key : parameters.entrySet()) {
            tree = Pointer.of("blackboard", key.getKey())
                    .set(
                            tree,
                            Json.Obj.EMPTY
                                    .with("type", key.getValue().toString())
                                    .with("parameter", Json.of(true)));
        }
        return add(project, FileFormat.TREE, name, tree);
    }

    /** Adds a tree that succeeds, with a parameter for each argument of a declared node, and a result for each output. */
    public static SourceProject standInTree(SourceProject project, String name, Json.Obj declaration) {
        Renames.checkFileName(project, FileFormat.TREE, name);
        Json.Obj tree = Json.Obj.EMPTY.with("root", new NodeMaker(new Draft(project, "")).make(Check.SUCCEED.name()));
        for (Json.Obj argument : declaration.objects("args")) {
            String key = argument.text("name");
            if (Lexer.isName(key) && !key.equals("tree")) {
                tree = Pointer.of("blackboard", key)
                        .set(
                                tree,
                                Json.Obj.EMPTY
                                        .with("type", argument.get("type"))
                                        .with(argument.flag("output") ? "result" : "parameter", Json.of(true))
                                        .with("note", argument.get("help")));
            }
        }
        return add(project, FileFormat.TREE, name, tree);
    }

    private static Json.Obj start(SourceProject project, FileFormat kind) {
        if (kind.equals(FileFormat.SPAWN)) {
            return Json.Obj.EMPTY.with(
                    "creature",
                    project.creatures().values().stream()
                            .min(Comparator.comparing(
                                    creature -> creature.tags().contains(CreatureConfig.PLAYER)))
                            .map(CreatureConfig::name)
                            .orElseThrow(() ->
                                    new EditRefusedException(say("Make a creature first, for the rule to spawn."))));
        }
        if (kind.equals(ScenarioSchema.KIND)) {
            return Json.Obj.EMPTY
                    .with(
                            "world",
                            project.files(WorldSchema.KIND).stream()
                                    .findFirst()
                                    .map(world -> Json.of(world.name()))
                                    .orElse(null))
                    .with(
                            "expect",
                            Json.of(List.of(
                                    Json.Obj.EMPTY.with("must", "always").with("that", "count('') > 0"))));
        }
        if (kind.equals(FileFormat.LOOT)) {
            return Pointer.of("pools").append(Json.Obj.EMPTY, DefaultValues.item(LootSchema.POOL, List.of()));
        }
        return kind.equals(FileFormat.TREE)
                ? Json.Obj.EMPTY.with("root", new NodeMaker(new Draft(project, "")).make(WaitUntil.IDLE.name()))
                : Json.Obj.EMPTY;
    }

    /** Adds a creature with an existing tree as its brain. */
    public static SourceProject creature(SourceProject project, String name, String brain) {
        String clothes = CLOTHES.get(project.files(FileFormat.CREATURE).size() % CLOTHES.size());
        return add(
                project,
                FileFormat.CREATURE,
                name,
                Json.Obj.EMPTY
                        .with("brain", brain)
                        .with("attributes", new Json.Obj(STARTING_ATTRIBUTES))
                        .with("look", Json.Obj.EMPTY.with("clothes", clothes)));
    }

    /** Takes out of a creature what {@link #creature} put there and nobody has changed, so that it inherits those from a parent instead. */
    public static SourceProject withoutStartingValues(SourceProject project, String path) {
        SourceFile file = project.file(path).orElseThrow();
        Optional<Inheritance> parents =
                Inheritance.of(file.name(), project.library(), new Problems()).parents();
        SourceProject changed = Documents.change(project, path, json -> {
            Pointer clothes = Pointer.of("look", "clothes");
            Json.Obj rest = json;
            for (Map.Entry<String, Json> start : STARTING_ATTRIBUTES.entrySet()) {
                Pointer attribute = Pointer.of("attributes", start.getKey());
                boolean isInherited = parents.filter(
                                line -> line.at("attributes", start.getKey()).isPresent())
                        .isPresent();
                // Health has a default to fall back on. Without a speed, its trees could not move it.
                boolean hasDefault = start.getKey().equals(CreatureConfig.MAX_HEALTH);
                if ((isInherited || hasDefault) && start.getValue().equals(attribute.get(rest))) {
                    rest = attribute.set(rest, null);
                }
            }
            return CLOTHES.contains(rest.object("look").text("clothes")) ? clothes.set(rest, null) : rest;
        });
        Optional<SourceFile> brain =
                project.find(FileFormat.TREE, file.json().text("brain")).filter(NewFiles::isUntouchedTree);
        boolean parentHasBrain = project.creature(file.json().text(EXTENDS))
                .map(CreatureConfig::brain)
                .isPresent();
        if (brain.isEmpty() || !parentHasBrain) {
            return changed;
        }
        changed = Documents.change(changed, path, json -> json.without("brain"));
        boolean isUnused = Mentions.of(
                        Symbol.file(Shape.Text.TREE_NAME, brain.get().name()), changed)
                .isEmpty();
        return isUnused ? changed.without(brain.get().path()) : changed;
    }

    private static boolean isUntouchedTree(SourceFile tree) {
        Json.Obj root = tree.json().object("root");
        return tree.json().without("format").members().size() == 1
                && root.without("id").equals(Json.Obj.EMPTY.with("type", WaitUntil.IDLE.name()));
    }

    private static SourceProject add(SourceProject project, FileFormat kind, String name, Json.Obj json) {
        return project.with(SourceFile.of(pathFor(project, kind, name), kind, json));
    }
}
