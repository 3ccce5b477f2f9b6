package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.SpawnZone;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.model.reference.Search;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import dev.deadwood.tools.model.workingcopy.ProjectTree;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Makes, copies, renames, moves and deletes a project's files and folders. Like any edit, these reach the disk on saving. */
public final class FileActions {
    private final ProjectModel model;
    private final Dialogs dialogs;

    public FileActions(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
    }

    /** The commands that make files, each beside the others of its kind. */
    public List<Command> creators() {
        return creators(Optional::empty);
    }

    /** The commands that make files, in the folder that {@code folder} gives when they are run, if it gives one. */
    public List<Command> creators(Supplier<Optional<String>> folder) {
        BiFunction<FileFormat, String, Runnable> creator = (kind, title) -> () -> create(kind, title, folder.get());
        return List.of(
                Command.of(tr("New creature…"), "Shortcut+N", () -> createCreature(folder.get())),
                Command.of(tr("New tree…"), "Shortcut+T", creator.apply(FileFormat.TREE, tr("Name the new tree"))),
                Command.of(tr("New spawn rule…"), "", creator.apply(FileFormat.SPAWN, tr("Name it"))),
                Command.of(tr("New death config…"), "", creator.apply(FileFormat.DEATH, tr("Name it"))),
                Command.of(tr("New loot table…"), "", creator.apply(FileFormat.LOOT, tr("Name it"))),
                Command.of(tr("New item…"), "", creator.apply(FileFormat.ITEM, tr("Name it"))),
                Command.of(tr("New projectile…"), "", creator.apply(FileFormat.PROJECTILE, tr("Name it"))),
                Command.of(tr("New status effect…"), "", creator.apply(FileFormat.EFFECT, tr("Name it"))),
                Command.of(tr("New world…"), "", creator.apply(WorldSchema.KIND, tr("Name the new world"))),
                Command.of(tr("New scenario…"), "", creator.apply(ScenarioSchema.KIND, tr("Name it"))),
                Command.of(
                        tr("New game declarations…"),
                        "",
                        creator.apply(FileFormat.NODES, tr("Name the new declarations"))));
    }

    /** Offers to put the new creature in the world, so that there is something to watch at once, unless scenarios depend on that world. */
    private void createCreature(Optional<String> folder) {
        SourceProject project = model.project.get();
        Optional<String> world = project.file(model.preview.world.get()).map(SourceFile::name);
        boolean isTested = project.files(ScenarioSchema.KIND).stream()
                .anyMatch(scenario -> world.equals(Optional.of(ScenarioSchema.WORLD.text(scenario.json()))));
        String option = world.map(name -> isTested
                        ? tr("Place it in the world `{0}`, which scenarios use", name)
                        : tr("Place it in the world `{0}`", name))
                .orElse(tr("Place it in a new world"));
        dialogs.askNewCreature(option, !isTested, answer -> answer.template().addTo(model.project.get(), answer.name()))
                .ifPresent(answer -> {
                    String name = answer.name();
                    model.editTree(say("Create {0}", name), before -> {
                        ProjectTree made = created(before, answer.template().addTo(before.project(), name), folder);
                        return answer.placed() ? made.withProject(placed(made.project(), name)) : made;
                    });
                    open(FileFormat.CREATURE, name);
                    model.project
                            .get()
                            .find(FileFormat.CREATURE, name)
                            .ifPresent(creature ->
                                    open(FileFormat.TREE, creature.json().text("brain")));
                });
    }

    private void create(FileFormat kind, String title, Optional<String> folder) {
        askFileName(title, "", kind).ifPresent(name -> {
            model.editTree(
                    say("Create {0}", name),
                    tree -> created(tree, NewFiles.create(tree.project(), kind, name), folder));
            open(kind, name);
        });
    }

    public void duplicate(SourceFile file) {
        askFileName(tr("Name the copy of {0}", file.name()), freeName(file), file.kind())
                .ifPresent(name -> {
                    model.edit(say("Duplicate"), project -> NewFiles.duplicate(project, file, name));
                    open(file.kind(), name);
                });
    }

    public void createVariant(SourceFile parent) {
        askFileName(tr("Name the variant of {0}", parent.name()), freeName(parent), parent.kind())
                .ifPresent(name -> {
                    model.edit(say("Create {0}", name), project -> NewFiles.variant(project, parent, name));
                    open(parent.kind(), name);
                });
    }

    /** Returns the path of the new folder, if one is made. */
    public Optional<String> createFolder(String parent) {
        return dialogs.askName(
                        tr("Name the new folder"),
                        "",
                        List.of(),
                        name -> model.workingCopy().tree().createFolder(parent, name))
                .map(Dialogs.Named::name)
                .filter(name -> model.editTree(say("Create {0}", name), tree -> tree.createFolder(parent, name)))
                .map(name -> ProjectPaths.join(parent, name));
    }

    /** Puts a creature that runs the tree into the world, making one if there is none. */
    public void tryOut(String tree) {
        model.edit(say("Place a creature"), project -> {
            Optional<String> existing = project.files(FileFormat.CREATURE).stream()
                    .filter(file -> file.json().text("brain").equals(tree))
                    .map(SourceFile::name)
                    .findFirst();
            String name = existing.orElse(Documents.unique(
                    tree, taken -> project.find(FileFormat.CREATURE, taken).isPresent()));
            return placed(existing.isPresent() ? project : NewFiles.creature(project, name, tree), name);
        });
    }

    public void place(String creature) {
        model.edit(say("Place a creature"), project -> placed(project, creature));
    }

    /** Sets a spawn rule to work in the world that is shown. */
    public void useRule(String rule) {
        model.edit(
                say("Use it in the world"),
                project -> SpawnZone.use(project, model.preview.world.get(), rule, Optional.empty()));
    }

    /** Has the next rectangle that is dragged out on the world become a spawn rule's area. */
    public void drawArea(String path) {
        model.preview.areaTaker.set(Optional.of(
                area -> model.edit(say("Draw its area"), project -> SpawnZone.setArea(project, path, area))));
    }

    /** Keeps the run up to the tick that is shown as a scenario. */
    public void saveRun() {
        model.preview.playing.set(false);
        askFileName(tr("Name the scenario"), "", ScenarioSchema.KIND).ifPresent(model.scenarios::saveRun);
    }

    public void rename(SourceFile file) {
        dialogs.askName(
                        tr("Rename {0}", file.name()),
                        file.name(),
                        List.of(),
                        name -> Renames.file(model.project.get(), file.path(), name))
                .ifPresent(answer ->
                        model.edit(say("Rename"), project -> Renames.file(project, file.path(), answer.name())));
    }

    /** Renames a folder, or a file such as a picture. Returns its new path, if it gets one. */
    public Optional<String> renamePath(String path) {
        String old = ProjectPaths.name(path);
        return dialogs.askName(
                        tr("Rename {0}", old),
                        old,
                        List.of(),
                        name -> model.workingCopy().tree().rename(path, name))
                .map(Dialogs.Named::name)
                .filter(name -> model.editTree(say("Rename"), tree -> tree.rename(path, name)))
                .map(name -> ProjectPaths.join(ProjectPaths.parent(path), name));
    }

    /** Moves files and folders into a folder, as one step. Returns false if that is refused. */
    public boolean move(List<String> paths, String folder) {
        return model.editTree(say("Move"), tree -> tree.move(paths, folder));
    }

    /** Offers the folders into which these can be moved. */
    public void pickFolderFor(List<String> paths, Consumer<String> picked) {
        dialogs.pick(
                tr("Move to which folder?"),
                Stream.concat(Stream.of(""), model.workingCopy().tree().allFolders().stream())
                        .filter(folder -> canMove(paths, folder))
                        .map(folder -> Choice.plain(
                                folder.isEmpty() ? tr("The top of the project") : folder,
                                "",
                                MaterialDesignF.FOLDER_OUTLINE,
                                () -> picked.accept(folder)))
                        .toList());
    }

    /** Whether a move would take anything anywhere, and no folder into itself. */
    public static boolean canMove(List<String> paths, String folder) {
        return paths.stream().noneMatch(path -> ProjectPaths.isWithin(folder, path))
                && paths.stream().anyMatch(path -> !ProjectPaths.parent(path).equals(folder));
    }

    /** Deletes files and folders as one step, after asking if that takes files which are used or out of sight. */
    public void delete(List<String> paths) {
        ProjectTree tree = model.workingCopy().tree();
        try {
            tree.delete(paths);
        } catch (EditRefusedException refusal) {
            model.refuse(refusal.reason());
            return;
        }
        List<SourceFile> files = tree.filesWithin(paths);
        long uses = Search.usagesFromOutside(tree.project(), files);
        List<String> warnings = new ArrayList<>();
        if (!Set.copyOf(paths).containsAll(files.stream().map(SourceFile::path).toList())) {
            warnings.add(tr("Files that go with it: {0}.", files.size()));
        }
        if (uses > 0) {
            warnings.add(tr("Places that use it: {0}. They will show as problems.", uses));
        }
        String name = paths.size() == 1 ? ProjectPaths.name(paths.get(0)) : tr("{0} files and folders", paths.size());
        if (warnings.isEmpty()
                || dialogs.ask(tr("Delete {0}?", name), String.join(" ", warnings), tr("Delete"), tr("Cancel")) == 0) {
            model.editTree(say("Delete {0}", name), now -> now.delete(paths));
        }
    }

    /** Whether a file can be renamed or deleted from here. One that cannot be read could not be brought back. */
    public static boolean isMovable(SourceFile file) {
        return !file.kind().equals(FileFormat.SETTINGS) && file.source() != null;
    }

    private Optional<String> askFileName(String title, String initial, FileFormat kind) {
        return dialogs.askName(
                        title, initial, List.of(), name -> Renames.checkFileName(model.project.get(), kind, name))
                .map(Dialogs.Named::name);
    }

    private String freeName(SourceFile like) {
        return Documents.unique(
                like.name(),
                taken -> model.project.get().find(like.kind(), taken).isPresent());
    }

    /** The tree with a project that has more files, which are moved to the folder if there is one. */
    private static ProjectTree created(ProjectTree tree, SourceProject larger, Optional<String> folder) {
        ProjectTree made = tree.withProject(larger);
        List<String> added = made.project().files().stream()
                .map(SourceFile::path)
                .filter(path -> tree.project().file(path).isEmpty())
                .toList();
        return folder.map(wanted -> made.move(added, wanted)).orElse(made);
    }

    private SourceProject placed(SourceProject project, String creature) {
        String world = model.preview.world.get();
        return world.isEmpty()
                ? PlacementEdits.placeInTheMiddle(
                        NewFiles.create(project, WorldSchema.KIND, "field"),
                        NewFiles.pathFor(project, WorldSchema.KIND, "field"),
                        creature)
                : PlacementEdits.placeInTheMiddle(project, world, creature);
    }

    private void open(FileFormat kind, String name) {
        model.project.get().find(kind, name).ifPresent(file -> model.open(file.path()));
    }
}
