package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.ExportFolder;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.model.disk.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Exports the project as it is being edited, saved or not, and imports other tools' files as one undoable edit. */
public final class Transfers {
    private final ProjectModel model;
    private @Nullable Destination last;

    private record Destination(Export.Format format, Path folder) {}

    Transfers(ProjectModel model) {
        this.model = model;
    }

    public void export(Export.Format format, Dialogs dialogs) {
        planned(format, dialogs)
                .ifPresent(export -> dialogs.chooseFolder(last == null ? beside() : last.folder())
                        .map(chosen -> apart(chosen, format))
                        .ifPresent(folder -> {
                            last = new Destination(format, folder);
                            if (write(export, folder, dialogs)) {
                                dialogs.report(tr("Exported"), tr(done(export, folder)), export.notes());
                            }
                        }));
    }

    /** The folder that the dialog starts in is often the user's home, so an export there, or into the project, gets one of its own. */
    private Path apart(Path chosen, Export.Format format) {
        Path project = model.workspace().folder();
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
        planned(to.format(), dialogs)
                .filter(export -> write(export, to.folder(), dialogs))
                .ifPresent(export -> {
                    model.tell(done(export, to.folder()));
                    if (!export.notes().isEmpty()) {
                        dialogs.report(tr("Exported"), tr(done(export, to.folder())), export.notes());
                    }
                });
    }

    public void importFiles(Dialogs dialogs) {
        List<Path> files = dialogs.chooseFiles(
                beside(),
                Stream.concat(Import.XML.stream(), Import.JSON.stream()).toList());
        if (files.isEmpty()) {
            return;
        }
        try {
            Import planned = Import.of(files, model.project.get());
            if (planned.replaced().isEmpty()
                    || dialogs.ask(
                                    tr("Replace these files?"),
                                    tr(
                                            "The project already has {0}. Replacing them can be undone.",
                                            String.join(", ", planned.replaced())),
                                    tr("Replace"),
                                    tr("Cancel"))
                            == 0) {
                model.edit(say("Import"), planned::applyTo);
                model.open(planned.files().get(0).path());
                dialogs.report(
                        tr("Imported"),
                        planned.files().stream().map(SourceFile::path).collect(Collectors.joining(", ")),
                        planned.notes());
            }
        } catch (ProblemException refused) {
            dialogs.report(tr("Nothing was imported"), tr("Fix these first."), refused.problems());
        }
    }

    private Optional<Export> planned(Export.Format format, Dialogs dialogs) {
        try {
            return Optional.of(Export.of(model.project.get(), format));
        } catch (ProblemException refused) {
            dialogs.report(tr("Nothing was exported"), tr("Fix these first."), refused.problems());
            return Optional.empty();
        }
    }

    private boolean write(Export export, Path folder, Dialogs dialogs) {
        try {
            ExportFolder destination =
                    new ExportFolder(folder, export, model.workspace().folder());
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
                model.workspace().folder().getParent(), model.workspace().folder());
    }
}
