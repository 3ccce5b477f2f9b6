package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.workingcopy.FolderWatch;
import dev.deadwood.tools.model.workingcopy.Recovery;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import dev.deadwood.tools.run.record.RecordingReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Opens, saves and closes projects, and sees that no work is lost on the way. */
public final class OpenProject {
    private static final int MOST_LISTED = 12;

    /** What the window shows: the open project, or the files of a game in its place. */
    public final ObjectProperty<Optional<ProjectModel>> model = new SimpleObjectProperty<>(Optional.empty());

    public final GamesModel games;
    public final LinkModel link;
    public final PluginTrust pluginTrust;

    private final Settings settings;
    private final Dialogs dialogs;
    private final Threads threads;
    private final Recovery recovery;
    private final LatestOnlyExecutor keeper;
    private final AtomicBoolean reloadQueued = new AtomicBoolean();
    private @Nullable FolderWatch watch;
    /** The designer's own project, which stays open while a game's files are shown. */
    private @Nullable ProjectModel own;

    private boolean reloading;
    private boolean changedAgain;

    public OpenProject(Settings settings, Dialogs dialogs, Threads threads) {
        this.settings = settings;
        this.dialogs = dialogs;
        this.threads = threads;
        games = new GamesModel(threads);
        link = new LinkModel(settings, threads, games, this::tell);
        recovery = new Recovery(settings.recoveryFolder());
        keeper = new LatestOnlyExecutor(threads, threads.disk());
        pluginTrust = new PluginTrust(settings, dialogs);
        model.subscribe(now -> now.ifPresent(open -> {
            open.assets.sounds.rememberIn(settings);
            // The question waits until the change that has led to it is over.
            open.plugin.build.subscribe(build -> threads.ui().execute(() -> pluginTrust.settle(open)));
        }));
    }

    /** Opens the given project or recording, or else the last project. Then it offers any work that a killed editor left. */
    public void start(Optional<Path> given) {
        if (given.filter(RecordingReader::isRecording).isPresent()) {
            openRecording(given.get());
        } else {
            given.or(() -> settings.recent().stream().findFirst()).ifPresent(this::open);
        }
        link.resume();
        Recovery.abandoned(settings.recoveryFolder()).stream()
                .filter(work -> ProjectFolder.isProject(work.project()))
                .forEach(this::offer);
    }

    public void create() {
        create(Template.EMPTY);
    }

    public void create(Template offered) {
        dialogs.createProject(usualPlace(), offered).ifPresent(this::open);
    }

    public void choose() {
        dialogs.chooseFolder(usualPlace()).ifPresent(this::open);
    }

    public void chooseRecording() {
        dialogs.chooseFiles(usualPlace(), List.of(RecordingReader.SUFFIX.substring(1)))
                .forEach(this::openRecording);
    }

    public void openRecording(Path file) {
        tell(say("Reading {0}…", file.getFileName()));
        games.openRecording(
                file,
                problem -> dialogs.ask(
                        tr("That is not a recording"), tr(problem.message()) + " " + tr(problem.hint()), tr("OK")));
    }

    /** Shows a game's files in place of the project, or the project again, as {@link #games} says. Called on each frame. */
    public void followGames() {
        Optional<SourceProject> wanted = games.filesToShow();
        Optional<ProjectModel> ofGame =
                model.get().filter(shown -> shown.workingCopy().isReadOnly());
        if (wanted.isPresent() && ofGame.isPresent()) {
            ofGame.get().workingCopy().replace(wanted.get());
        } else if (wanted.isPresent()) {
            ProjectModel next =
                    new ProjectModel(WorkingCopy.readOnly(settings.gameFilesFolder(), wanted.get()), threads, games);
            if (own != null) {
                next.showLike(own);
                // Or going back to these files would go back to the preview too.
                own.preview.editingWorld.set(false);
            }
            model.set(Optional.of(next));
        } else if (ofGame.isPresent() && (own != null || games.shown().isEmpty())) {
            ofGame.get().close();
            own = own == null ? null : own.successor();
            Optional.ofNullable(own).ifPresent(next -> next.showLike(ofGame.get()));
            model.set(Optional.ofNullable(own));
        }
    }

    public boolean open(Path folder) {
        if (!ProjectFolder.isProject(folder)) {
            dialogs.ask(tr("That is not a project"), tr("{0} has no deadwood.json file.", folder), tr("OK"));
            return false;
        }
        if (!release()) {
            return false;
        }
        WorkingCopy workingCopy = new WorkingCopy(folder);
        workingCopy.listen(() -> keepCopy(workingCopy));
        settings.addRecent(workingCopy.folder());
        ProjectModel opened = new ProjectModel(workingCopy, threads, games);
        own = opened;
        restoreTabs(opened);
        model.set(Optional.of(opened));
        Runnable warn = () -> opened.tell(say("Changes on disk will be noticed only when the window gains the focus."));
        try {
            watch = new FolderWatch(
                    workingCopy.folder(), this::queueReload, () -> threads.ui().execute(warn));
        } catch (IOException unwatchable) {
            warn.run();
        }

        return true;
    }

    /** Carries on in a new model, for views in another language. */
    public void reopenViews() {
        Optional<ProjectModel> next = model.get().map(ProjectModel::successor);
        own = next.filter(shown -> !shown.workingCopy().isReadOnly()).orElse(own);
        model.set(next);
    }

    /** Saves all files, and returns whether nothing is left unsaved. */
    public boolean save() {
        ProjectModel open = own;
        if (open == null) {
            return true;
        }
        reloadFromDisk();
        WorkingCopy workingCopy = open.workingCopy();
        List<String> commented = workingCopy.losingComments();
        if (!commented.isEmpty()
                && dialogs.ask(
                                tr("Saving drops comments"),
                                tr(
                                        "The comments in {0} cannot be kept. Text in a node's note is.",
                                        String.join(", ", commented)),
                                tr("Save without them"),
                                tr("Cancel"))
                        != 0) {
            return false;
        }
        try {
            int count = workingCopy.unsaved().size();
            workingCopy.save();
            tell(count == 0 ? say("Everything was already saved.") : say("Saved."));
            return true;
        } catch (EditRefusedException failure) {
            dialogs.ask(
                    tr("Saving failed"),
                    tr("{0} The old file is unchanged, and your edits are still here.", failure.reason()),
                    tr("OK"));
            return false;
        }
    }

    /** Closes the project, after asking about unsaved work. Returns false if it stays open. */
    public boolean close() {
        boolean released = release();
        if (released) {
            model.set(Optional.empty());
        }
        return released;
    }

    private boolean release() {
        ProjectModel open = own;
        if (open == null) {
            leaveGames();
            return true;
        }
        List<String> unsaved = open.workingCopy().unsaved();
        int answer = unsaved.isEmpty()
                ? 1
                : dialogs.ask(
                        tr("Save your changes?"),
                        tr("These files have unsaved changes: {0}", listed(unsaved)),
                        tr("Save"),
                        tr("Don't save"),
                        tr("Cancel"));
        if (answer == 2 || (answer == 0 && !save())) {
            return false;
        }
        rememberTabs(open);
        open.close();
        own = null;
        leaveGames();
        // Overtakes any copy that is still waiting to be written.
        keeper.run(() -> {});
        FolderWatch old = watch;
        watch = null;
        onDisk(() -> {
            recovery.discard();
            if (old != null) {
                old.close();
            }
        });
        return true;
    }

    /** The games stay linked, but the next project is not sent to them unasked. */
    private void leaveGames() {
        model.get().filter(shown -> shown.workingCopy().isReadOnly()).ifPresent(ProjectModel::close);
        games.setSendsEdits(false);
        games.follow(null);
        games.show(null);
    }

    private void tell(Message text) {
        model.get().ifPresent(shown -> shown.tell(text));
    }

    private void rememberTabs(ProjectModel open) {
        settings.put("tabsOf", Json.of(open.workingCopy().folder().toString()));
        settings.put("tabs", Json.of(open.tabs.stream().map(Json::of).toList()));
        settings.put("activeTab", Json.of(open.active.get()));
    }

    /** The project that was closed last gets its tabs back. Any other starts on a brain. */
    private void restoreTabs(ProjectModel opened) {
        SourceProject project = opened.project.get();
        if (settings.text("tabsOf").equals(opened.workingCopy().folder().toString())) {
            settings.texts("tabs").stream()
                    .filter(path -> project.file(path).isPresent())
                    .forEach(opened.tabs::add);
        }
        if (opened.tabs.isEmpty()) {
            firstFile(project, opened.preview.world.get()).ifPresent(file -> opened.open(file.path()));
        } else {
            opened.open(
                    opened.tabs.contains(settings.text("activeTab")) ? settings.text("activeTab") : opened.tabs.get(0));
        }
    }

    /** Takes in what other programs have changed. */
    public void reloadFromDisk() {
        // The question about a conflict runs an event loop of its own, in which this can be called again.
        changedAgain = true;
        Optional.ofNullable(own).ifPresent(open -> open.assets.reload());
        while (changedAgain && !reloading) {
            changedAgain = false;
            reloading = true;
            try {
                Optional.ofNullable(own)
                        .ifPresent(open -> open.workingCopy()
                                .reloadFromDisk(path -> dialogs.ask(
                                                tr("A file changed on disk"),
                                                tr(
                                                        "{0} was changed by another program, and you have edited it here too. Loading it can be undone.",
                                                        path),
                                                tr("Load theirs"),
                                                tr("Keep mine"))
                                        == 0));
            } finally {
                reloading = false;
            }
        }
    }

    private void queueReload() {
        if (reloadQueued.compareAndSet(false, true)) {
            // A short wait lets another program finish writing, and gathers a burst of changes into one.
            CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS, threads.ui())
                    .execute(() -> {
                        reloadQueued.set(false);
                        reloadFromDisk();
                    });
        }
    }

    private void offer(Recovery.Abandoned work) {
        int answer = dialogs.ask(
                tr("Recover unsaved work?"),
                tr("Deadwood stopped before these files in {0} were saved: {1}", work.project(), listed(work.paths())),
                tr("Recover"),
                tr("Discard"),
                tr("Not now"));
        boolean isOpen = Optional.ofNullable(own)
                .filter(open -> open.workingCopy().folder().equals(work.project()))
                .isPresent();
        if (answer == 0 && (isOpen || open(work.project()))) {
            ProjectModel open = requireNonNull(own);
            open.editTree(say("Recover unsaved work"), work::applyTo);
            work.files().members().keySet().stream()
                    .filter(path -> open.project.get().file(path).isPresent())
                    .limit(MOST_LISTED)
                    .forEach(open::open);
            Callable<Path> ownCopy = recovery.update(open.workingCopy());
            onDisk(() -> {
                ownCopy.call();
                work.discard();
            });
        } else if (answer == 1) {
            onDisk(work::discard);
        }
    }

    private void keepCopy(WorkingCopy workingCopy) {
        Callable<Path> update = recovery.update(workingCopy);
        keeper.run(() -> attempt(update::call));
    }

    /** Waits for the work on disk, so that none is cut short when the program ends. */
    private void onDisk(DiskWork work) {
        CompletableFuture.runAsync(() -> attempt(work), threads.disk()).join();
    }

    private void attempt(DiskWork work) {
        try {
            work.run();
        } catch (Exception failure) {
            Message text = say("A safety copy of unsaved work cannot be kept: {0}", failure.toString());
            threads.ui()
                    .execute(() -> model.get()
                            .ifPresent(open -> open.notice.set(Optional.of(new ProjectModel.Notice(text, true)))));
        }
    }

    private interface DiskWork {
        void run() throws Exception;
    }

    /** Moving a folder can leave more files unsaved than a dialog has room for. */
    private static String listed(List<String> paths) {
        String first = paths.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return paths.size() > MOST_LISTED ? tr("{0} and {1} more", first, paths.size() - MOST_LISTED) : first;
    }

    private Path usualPlace() {
        return settings.recent().stream()
                .map(Path::getParent)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Path.of(System.getProperty("user.home")));
    }

    /** The brain of the world's first creature, or else any tree. */
    private static Optional<SourceFile> firstFile(SourceProject project, String world) {
        return project.file(world).stream()
                .flatMap(file -> Stream.of("creatures", "crowds").flatMap(list -> file.json().objects(list).stream()))
                .flatMap(placed -> project.creature(placed.text("creature")).map(CreatureConfig::brain).stream())
                .flatMap(brain -> project.find(FileFormat.TREE, brain).stream())
                .findFirst()
                .or(() -> project.files(FileFormat.TREE).stream().findFirst());
    }
}
