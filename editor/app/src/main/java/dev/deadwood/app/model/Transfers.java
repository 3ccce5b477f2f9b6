package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.ExportFolder;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.exchange.minecraft.MinecraftVersion;
import dev.deadwood.tools.exchange.tiled.LevelImport;
import dev.deadwood.tools.model.disk.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Exports the project as it is being edited, saved or not, and imports other tools' files as one undoable edit. */
public final class Transfers {
    private final ProjectModel model;
    private @Nullable Destination last;
    private @Nullable Path lastImported;

    /** What was chosen last, for each format that has a choice. */
    private Export.Options options = Export.Options.DEFAULT;

    private record Destination(Export.Format format, Path folder) {}

    Transfers(ProjectModel model) {
        this.model = model;
    }

    public void export(Export.Format format, Dialogs dialogs) {
        // Planned before any question, so that a project with errors is refused at once.
        Optional<Export> export = planned(format, options, dialogs);
        if (export.isEmpty()) {
            return;
        }
        Optional<Export.Options> chosen = chooseOptions(format, dialogs);
        if (chosen.isEmpty()) {
            return;
        }
        Optional<Path> folder = dialogs.chooseFolder(last == null ? beside() : last.folder());
        if (folder.isEmpty()) {
            return;
        }
        if (!chosen.get().equals(options)) {
            options = chosen.get();
            export = planned(format, options, dialogs);
        }
        Path destination = apart(folder.get(), format);
        last = new Destination(format, destination);
        if (export.isPresent() && write(export.get(), destination, dialogs)) {
            dialogs.announce(
                    tr("Exported"),
                    tr(done(export.get(), destination)),
                    export.get().notes());
        }
    }

    private Optional<Export.Options> chooseOptions(Export.Format format, Dialogs dialogs) {
        if (format == Export.Format.BUNDLE) {
            return dialogs.chooseLanguages(options.languages())
                    .map(languages -> new Export.Options(languages, options.minecraft()));
        }
        if (format == Export.Format.MINECRAFT) {
            return chooseMinecraftVersion(dialogs).map(version -> new Export.Options(options.languages(), version));
        }
        return Optional.of(options);
    }

    private static Optional<MinecraftVersion> chooseMinecraftVersion(Dialogs dialogs) {
        List<MinecraftVersion> versions = List.of(MinecraftVersion.values());
        String[] buttons = Stream.concat(versions.stream().map(MinecraftVersion::toString), Stream.of(tr("Cancel")))
                .toArray(String[]::new);
        int pressed = dialogs.ask(
                tr("Which version of Minecraft?"), tr("A data pack works in one version of Java Edition."), buttons);
        return pressed < versions.size() ? Optional.of(versions.get(pressed)) : Optional.empty();
    }

    /** The folder that the dialog starts in is often the user's home, so an export there, or into the project, gets one of its own. */
    private Path apart(Path chosen, Export.Format format) {
        Path project = model.workingCopy().folder();
        return chosen.equals(beside()) || chosen.equals(project)
                ? chosen.resolve(project.getFileName() + "-" + format)
                : chosen;
    }

    public boolean hasExported() {
        return last != null;
    }

    /** Repeats the last export, and interrupts only if something is wrong or is left out. */
    public void exportAgain(Dialogs dialogs) {
        Destination to = requireNonNull(last);
        planned(to.format(), options, dialogs)
                .filter(export -> write(export, to.folder(), dialogs))
                .ifPresent(export -> {
                    model.tell(done(export, to.folder()));
                    if (!export.notes().isEmpty()) {
                        dialogs.report(tr("Exported"), tr(done(export, to.folder())), export.notes());
                    }
                });
    }

    public void importFiles(Dialogs dialogs) {
        importFiles(
                dialogs.chooseFiles(
                        lastImported == null ? beside() : lastImported,
                        Stream.of(LevelImport.ENDINGS, Import.ENDINGS)
                                .flatMap(List::stream)
                                .toList()),
                dialogs);
    }

    /** Imports the trees in these files, and then each map. */
    public void importFiles(List<Path> files, Dialogs dialogs) {
        Map<Boolean, List<Path>> areMaps = files.stream().collect(Collectors.partitioningBy(LevelImport::isMap));
        files.forEach(file -> lastImported = file.getParent());
        try {
            importTrees(requireNonNull(areMaps.get(false)), dialogs);
        } catch (ProblemException refused) {
            dialogs.report(tr("Nothing was imported"), tr("Fix these first."), refused.problems());
            return;
        }
        for (Path map : requireNonNull(areMaps.get(true))) {
            try {
                importLevel(map, dialogs);
            } catch (ProblemException refused) {
                dialogs.report(
                        tr("{0} was not imported", FileNames.nameOf(map)), tr("Fix these first."), refused.problems());
            }
        }
    }

    private void importTrees(List<Path> files, Dialogs dialogs) {
        if (files.isEmpty()) {
            return;
        }
        Import planned = Import.of(files, model.project.get(), Texts::tr);
        if (mayReplace(planned.replaced(), dialogs)) {
            model.edit(say("Import"), planned::applyTo);
            model.open(planned.files().get(0).path());
            String summary = planned.files().stream().map(SourceFile::path).collect(Collectors.joining(", "));
            if (planned.todoCount() > 0) {
                summary += "\n\n"
                        + tr(
                                "Nodes that could not be fully translated: {0}. Each has a warning on its card.",
                                planned.todoCount());
            }
            dialogs.report(tr("Imported"), summary, planned.report());
        }
    }

    private void importLevel(Path map, Dialogs dialogs) {
        Path folder = model.workingCopy().folder();
        LevelChoices choices = new LevelChoices(readLevel(map));
        if (!dialogs.chooseTerrain(choices)
                || !mayReplace(choices.level.replaced().stream().toList(), dialogs)) {
            return;
        }
        // Files may have been reloaded from disk while the dialog was open.
        LevelImport.Result result = readLevel(map).plan(choices.chosen.get());
        Map<Path, byte[]> pictures = new HashMap<>();
        result.pictures().forEach((path, bytes) -> pictures.put(ProjectFolder.resolve(folder, path), bytes));
        try {
            AtomicFile.writeAll(pictures);
        } catch (IOException failure) {
            dialogs.report(
                    tr("Nothing was imported"),
                    tr("{0} was not saved: {1}.", folder, AtomicFile.reason(failure)),
                    List.of());
            return;
        }
        String path = result.world().path();
        model.editTree(say("Import"), tree -> tree.editWithDiskPaths(project -> project.with(result.world())));
        model.assets.reload();
        model.preview.world.set(path);
        model.tell(say("Imported {0}.", path));
        if (!result.notes().isEmpty()) {
            dialogs.report(tr("Imported"), path, result.notes());
        }
    }

    private LevelImport readLevel(Path map) {
        return new LevelImport(
                map,
                model.workingCopy().tree().projectWithDiskPaths(),
                model.workingCopy().folder());
    }

    private static boolean mayReplace(List<String> paths, Dialogs dialogs) {
        return paths.isEmpty()
                || dialogs.ask(
                                tr("Replace these files?"),
                                tr(
                                        "The project already has {0}. Replacing them can be undone.",
                                        String.join(", ", paths)),
                                tr("Replace"),
                                tr("Cancel"))
                        == 0;
    }

    private Optional<Export> planned(Export.Format format, Export.Options wanted, Dialogs dialogs) {
        // A bundle tells a game where its pictures and sounds are, and they would not be there yet.
        if (format == Export.Format.BUNDLE
                && !model.workingCopy().tree().folders().unsavedMoves().isEmpty()) {
            dialogs.report(
                    tr("Nothing was exported"),
                    tr("Save first, so that the files that you moved are in their new places."),
                    List.of());
            return Optional.empty();
        }
        try {
            return Optional.of(
                    Export.of(model.project.get(), model.workingCopy().folder(), format, wanted));
        } catch (ProblemException refused) {
            dialogs.report(tr("Nothing was exported"), tr("Fix these first."), refused.problems());
            return Optional.empty();
        }
    }

    private boolean write(Export export, Path folder, Dialogs dialogs) {
        try {
            ExportFolder destination =
                    new ExportFolder(folder, export, model.workingCopy().folder());
            List<String> foreign = destination.foreignFiles();
            if (!foreign.isEmpty()
                    && dialogs.ask(
                                    tr("Replace these files?"),
                                    tr(
                                            "The export would replace or remove {0}. No export wrote them, or they were changed since, or they are from an earlier Deadwood.",
                                            String.join(", ", foreign)),
                                    tr("Replace"),
                                    tr("Cancel"))
                            != 0) {
                return false;
            }
            destination.write();
            return true;
        } catch (IOException failure) {
            dialogs.report(
                    tr("Nothing was exported"),
                    tr("{0} was not saved: {1}.", folder, AtomicFile.reason(failure)),
                    List.of());
            return false;
        }
    }

    private static Message done(Export export, Path folder) {
        return say("Wrote {0} files to {1}.", export.files().size(), folder);
    }

    private Path beside() {
        return requireNonNullElse(
                model.workingCopy().folder().getParent(), model.workingCopy().folder());
    }
}
