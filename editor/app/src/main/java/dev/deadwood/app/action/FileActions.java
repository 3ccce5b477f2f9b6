package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.SpawnZone;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.model.reference.Search;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.List;
import java.util.Optional;

/** Makes, renames and deletes a project's files. Like any edit, these reach the disk on saving. */
public final class FileActions {
    private final ProjectModel model;
    private final Dialogs dialogs;

    public FileActions(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
    }

    public List<Command> creators() {
        return List.of(
                Command.of(tr("New creature…"), "Shortcut+N", this::createCreature),
                Command.of(tr("New tree…"), "Shortcut+T", () -> create(FileFormat.TREE, tr("Name the new tree"))),
                Command.of(tr("New spawn rule…"), "", () -> create(FileFormat.SPAWN, tr("Name it"))),
                Command.of(tr("New death config…"), "", () -> create(FileFormat.DEATH, tr("Name it"))),
                Command.of(tr("New loot table…"), "", () -> create(FileFormat.LOOT, tr("Name it"))),
                Command.of(tr("New item…"), "", () -> create(FileFormat.ITEM, tr("Name it"))),
                Command.of(tr("New world…"), "", () -> create(WorldSchema.KIND, tr("Name the new world"))),
                Command.of(tr("New scenario…"), "", () -> create(ScenarioSchema.KIND, tr("Name it"))),
                Command.of(
                        tr("New game declarations…"),
                        "",
                        () -> create(FileFormat.NODES, tr("Name the new declarations"))));
    }

    /** Offers to put the new creature in the world, so that there is something to watch at once, unless scenarios depend on that world. */
    public void createCreature() {
        SourceProject project = model.project.get();
        Optional<String> world = project.file(model.preview.world.get()).map(SourceFile::name);
        boolean isTested = project.files(ScenarioSchema.KIND).stream()
                .anyMatch(scenario -> world.equals(Optional.of(ScenarioSchema.WORLD.text(scenario.json()))));
        String option = world.map(name -> isTested
                        ? tr("Place it in the world `{0}`, which scenarios use", name)
                        : tr("Place it in the world `{0}`", name))
                .orElse(tr("Place it in a new world"));
        dialogs.askNameAndOption(
                        tr("Name the new creature"),
                        option,
                        !isTested,
                        name -> Renames.checkFileName(model.project.get(), FileFormat.CREATURE, name))
                .ifPresent(answer -> {
                    String name = answer.name();
                    model.edit(say("Create {0}", name), before -> {
                        SourceProject made = NewFiles.create(before, FileFormat.CREATURE, name);
                        return answer.option() ? placed(made, name) : made;
                    });
                    open(FileFormat.CREATURE, name);
                    open(FileFormat.TREE, name);
                });
    }

    public void create(FileFormat kind, String title) {
        dialogs.askName(title, "", List.of(), name -> Renames.checkFileName(model.project.get(), kind, name))
                .map(Dialogs.Named::name)
                .ifPresent(name -> {
                    model.edit(say("Create {0}", name), project -> NewFiles.create(project, kind, name));
                    open(kind, name);
                    model.activeFile()
                            .filter(file -> file.kind().equals(WorldSchema.KIND))
                            .ifPresent(world -> model.preview.world.set(world.path()));
                });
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
        dialogs.askName(
                        tr("Name the scenario"),
                        "",
                        List.of(),
                        name -> Renames.checkFileName(model.project.get(), ScenarioSchema.KIND, name))
                .ifPresent(answer -> model.scenarios.saveRun(answer.name()));
    }

    public void rename(SourceFile file) {
        dialogs.askName(
                        tr("Rename {0}", file.name()),
                        file.name(),
                        List.of(),
                        name -> Renames.file(model.project.get(), file.path(), name))
                .ifPresent(answer -> {
                    boolean wasOpen = model.tabs.contains(file.path());
                    if (model.edit(say("Rename"), project -> Renames.file(project, file.path(), answer.name()))
                            && wasOpen) {
                        open(file.kind(), answer.name());
                    }
                });
    }

    public void delete(SourceFile file) {
        int uses = Symbol.of(file)
                .map(symbol -> Search.usages(model.project.get(), symbol).size())
                .orElse(0);
        if (uses == 0
                || dialogs.ask(
                                tr("Delete {0}?", file.name()),
                                tr("Places that use it: {0}. They will show as problems.", uses),
                                tr("Delete"),
                                tr("Cancel"))
                        == 0) {
            model.edit(say("Delete {0}", file.name()), project -> project.without(file.path()));
        }
    }

    /** Whether a file can be renamed or deleted from here. One that cannot be read could not be brought back. */
    public static boolean isMovable(SourceFile file) {
        return !file.kind().equals(FileFormat.SETTINGS) && file.source() != null;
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
