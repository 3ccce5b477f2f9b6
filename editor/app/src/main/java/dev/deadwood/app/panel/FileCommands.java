package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.model.BrowserRow;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What can be done to the lines that are selected in the project browser. */
final class FileCommands {
    private final ProjectModel model;
    private final FileActions files;
    private final Dialogs dialogs;
    private final Supplier<List<BrowserRow>> selected;
    private final BiConsumer<String, String> follow;
    private final Runnable focusEditor;

    /** {@code follow} is told the old and the new path of what has been made, moved or renamed, to keep it in view. */
    FileCommands(
            ProjectModel model,
            FileActions files,
            Dialogs dialogs,
            Supplier<List<BrowserRow>> selected,
            BiConsumer<String, String> follow,
            Runnable focusEditor) {
        this.model = model;
        this.files = files;
        this.dialogs = dialogs;
        this.selected = selected;
        this.follow = follow;
        this.focusEditor = focusEditor;
    }

    CommandMenu menu() {
        BooleanSupplier isOnFolder =
                () -> selected.get().isEmpty() || selectedFolder().isPresent();
        List<Command> creators = files.creators(() -> selectedFolder().or(() -> Optional.of(""))).stream()
                .map(command ->
                        Command.of(command.title(), "", command.action()).when(isOnFolder))
                .toList();
        return new CommandMenu(
                tr("Project browser"),
                List.of(
                        List.of(Command.of(tr("Open"), "Enter", () -> single().ifPresent(this::open))
                                .when(() -> single().filter(row -> row.kind() != BrowserRow.Kind.FOLDER)
                                        .isPresent())),
                        creators,
                        List.of(
                                newFolder(),
                                onFile(
                                        tr("New variant…"),
                                        "Shortcut+Shift+D",
                                        NewFiles::canHaveVariants,
                                        files::createVariant),
                                onFile(tr("Duplicate…"), "Shortcut+D", NewFiles::canDuplicate, files::duplicate),
                                onFile(
                                        tr("Find usages"),
                                        "Shortcut+U",
                                        file -> Symbol.of(file).isPresent(),
                                        file -> Symbol.of(file).ifPresent(model::findUsages))),
                        List.of(
                                Command.of(tr("Rename…"), "F2", () -> single().ifPresent(this::rename))
                                        .when(() -> single().isPresent()
                                                && !movable().isEmpty()),
                                Command.of(tr("Move to…"), "Shortcut+M", this::pickFolder)
                                        .when(() -> !movable().isEmpty()),
                                Command.of(tr("Delete"), "Delete", () -> files.delete(movable()))
                                        .when(() -> !movable().isEmpty()))));
    }

    Command newFolder() {
        return Command.of(
                tr("New folder…"),
                "Shortcut+G",
                () -> files.createFolder(single().map(BrowserRow::folder).orElse(""))
                        .ifPresent(path -> follow.accept(path, path)));
    }

    Optional<String> selectedFolder() {
        return single().filter(row -> row.kind() == BrowserRow.Kind.FOLDER).map(BrowserRow::path);
    }

    /** The selected paths, without the project's settings, which stay where they are. */
    List<String> movable() {
        return selected.get().stream()
                .filter(row -> !FileFormat.SETTINGS.equals(row.format()))
                .map(BrowserRow::path)
                .distinct()
                .toList();
    }

    void open(BrowserRow row) {
        if (row.kind() == BrowserRow.Kind.OTHER_FILE) {
            dialogs.showDocument(model.workingCopy().locate(row.path()));
        } else {
            model.open(row.path());
            focusEditor.run();
        }
    }

    void move(List<String> paths, String folder) {
        if (files.move(paths, folder)) {
            follow.accept(paths.get(0), ProjectPaths.join(folder, ProjectPaths.name(paths.get(0))));
        }
    }

    private void pickFolder() {
        List<String> paths = movable();
        files.pickFolderFor(paths, folder -> move(paths, folder));
    }

    private void rename(BrowserRow row) {
        model.project
                .get()
                .file(row.path())
                .ifPresentOrElse(
                        files::rename,
                        () -> files.renamePath(row.path()).ifPresent(path -> follow.accept(row.path(), path)));
    }

    private Optional<BrowserRow> single() {
        List<BrowserRow> rows = selected.get();
        return rows.size() == 1 ? Optional.of(rows.get(0)) : Optional.empty();
    }

    private Command onFile(String title, String keys, Predicate<SourceFile> fits, Consumer<SourceFile> action) {
        Supplier<Optional<SourceFile>> file = () ->
                single().flatMap(row -> model.project.get().file(row.path())).filter(fits);
        return Command.of(title, keys, () -> file.get().ifPresent(action))
                .when(() -> file.get().isPresent());
    }
}
