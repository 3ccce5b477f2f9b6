package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.ProjectChecker;
import dev.deadwood.tools.analysis.check.Workaround;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.model.workingcopy.FileMoves;
import dev.deadwood.tools.model.workingcopy.ProjectTree;
import dev.deadwood.tools.model.workingcopy.UndoStep;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import dev.deadwood.tools.run.debug.Breakpoint;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.world.plan.WorldSchema;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** One open project, as a window shows it. */
public final class ProjectModel implements AutoCloseable {
    public final ObjectProperty<SourceProject> project = new SimpleObjectProperty<>();

    /** Rises at each edit and save. */
    public final IntegerProperty revision = new SimpleIntegerProperty();

    /** The problems, which follow an edit a moment later. */
    public final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());

    /** The paths of the open files, and of the one in front, which is empty if there is none. */
    public final ObservableList<String> tabs = FXCollections.observableArrayList();

    public final StringProperty active = new SimpleStringProperty("");

    /** Rises whenever a file is opened, even the one that is in front already. */
    public final IntegerProperty openings = new SimpleIntegerProperty();

    /** What was last refused or done, for the status bar. */
    public final ObjectProperty<Optional<Notice>> notice = new SimpleObjectProperty<>(Optional.empty());

    /** The symbol whose usages were last asked for. */
    public final ObjectProperty<Optional<Symbol>> usagesOf = new SimpleObjectProperty<>(Optional.empty());

    /** The field of the active form that was last jumped to. */
    public final ObjectProperty<Pointer> revealed = new SimpleObjectProperty<>(Pointer.TOP);

    /** How often each symbol is mentioned, which also follows an edit a moment later. */
    public final ObjectProperty<Map<Symbol, Long>> usages = new SimpleObjectProperty<>(Map.of());

    public final Transfers transfers = new Transfers(this);
    public final GamesModel games;
    public final PluginModel plugin;
    public final PreviewModel preview;
    public final DebugModel debug;
    public final ScenariosModel scenarios;
    public final BalanceModel balance;
    public final OddsModel odds;
    public final DeathModel death;
    public final AssetsModel assets;

    /** The paths of the folders and creatures that are unfolded in the browser. */
    final Set<String> unfoldedInBrowser = new HashSet<>();

    final Threads threads;

    private final WorkingCopy workingCopy;

    private final LatestOnlyExecutor checker;
    /** Used only by the tasks of {@link #checker}. */
    private final ProjectChecker projectChecker = new ProjectChecker();

    private final Map<String, TreeModel> trees = new HashMap<>();
    private final Runnable stopListening;
    private List<Problem> checkerFound = List.of();
    private Map<String, String> lastMoves = Map.of();

    /** A line for the status bar. */
    public record Notice(Message text, boolean isRefusal) {}

    public ProjectModel(WorkingCopy workingCopy, Threads threads) {
        this(workingCopy, threads, new GamesModel(threads), null);
    }

    ProjectModel(WorkingCopy workingCopy, Threads threads, GamesModel games) {
        this(workingCopy, threads, games, null);
    }

    private ProjectModel(WorkingCopy workingCopy, Threads threads, GamesModel games, @Nullable ProjectModel earlier) {
        this.games = games;
        this.workingCopy = workingCopy;
        this.threads = threads;
        checker = new LatestOnlyExecutor(threads, threads.checker());
        project.set(workingCopy.project());
        plugin = new PluginModel(this, earlier == null ? null : earlier.plugin);
        preview = new PreviewModel(this, plugin.watching(threads), earlier == null ? null : earlier.preview);
        preview.workarounds.subscribe(
                (old, now) -> plugin.stopFor(now.stream().map(Workaround::cause).toList()));
        debug = new DebugModel(this);
        scenarios = new ScenariosModel(this);
        balance = new BalanceModel(this);
        debug.warnings.addListener((property, old, now) -> showProblems());
        odds = new OddsModel(this, threads);
        death = new DeathModel(this);
        assets = new AssetsModel(this);
        assets.current.addListener((property, old, now) -> showProblems());
        plugin.problems.addListener((property, old, now) -> showProblems());
        stopListening = workingCopy.listen(this::follow);
        active.addListener((property, old, path) -> preview.picked.set(Optional.empty()));
        check();
        if (!workingCopy.isReadOnly()) {
            project.subscribe(games::follow);
        }
    }

    /**
     * Closes this model, and gives one that carries on from it, with the same run, undo history, tabs and selections. Views never
     * stop listening to their model, so new views need a new one.
     */
    ProjectModel successor() {
        close();
        ProjectModel next = new ProjectModel(workingCopy, threads, games, this);
        next.unfoldedInBrowser.addAll(unfoldedInBrowser);
        next.tabs.setAll(tabs);
        next.active.set(active.get());
        trees.forEach((path, tree) -> copyView(tree, next.tree(path)));
        next.debug.breakpoints.set(debug.breakpoints.get());
        next.debug.tint.set(debug.tint.get());
        next.scenarios.stale.set(scenarios.stale.get());
        next.scenarios.results.set(scenarios.results.get());
        next.preview.editingWorld.set(preview.editingWorld.get());
        next.preview.picked.set(preview.picked.get());
        return next;
    }

    /** Shows those of another model's files that this one has too, with its breakpoints. */
    void showLike(ProjectModel other) {
        List<String> shared = other.tabs.stream()
                .filter(path -> project.get().file(path).isPresent())
                .toList();
        shared.stream().filter(path -> !tabs.contains(path)).forEach(tabs::add);
        if (shared.contains(other.active.get())) {
            active.set(other.active.get());
        }
        debug.breakpoints.set(other.debug.breakpoints.get());
        debug.tint.set(other.debug.tint.get());
    }

    public WorkingCopy workingCopy() {
        return workingCopy;
    }

    /** Makes an undoable edit. If it is refused, the reason is shown and the result is false. */
    public boolean edit(Message label, UnaryOperator<SourceProject> change) {
        return editTree(label, tree -> tree.withProject(change.apply(tree.project())));
    }

    /** As {@link #edit}, for an edit that may also change folders. */
    public boolean editTree(Message label, UnaryOperator<ProjectTree> change) {
        try {
            workingCopy.editTree(label, change);
            return true;
        } catch (EditRefusedException refusal) {
            refuse(refusal.reason());
            return false;
        }
    }

    public void refuse(Message reason) {
        // Emptied first, so that the same refusal is shown again.
        notice.set(Optional.empty());
        notice.set(Optional.of(new Notice(reason, true)));
    }

    public void tell(Message text) {
        notice.set(Optional.of(new Notice(text, false)));
    }

    /** What makes a file's bytes. */
    public interface Content {
        byte[] bytes() throws IOException;
    }

    /** Writes something that is no part of the project, to a file that the user chooses. */
    public void saveAs(Dialogs dialogs, String name, Content content) {
        dialogs.chooseFileToSave(workingCopy.folder().resolveSibling(""), name).ifPresent(file -> {
            try {
                AtomicFile.write(file, content.bytes());
                tell(say("Wrote {0}.", file));
            } catch (IOException unwritable) {
                refuse(say("{0} cannot be written: {1}", file, AtomicFile.reason(unwritable)));
            }
        });
    }

    public void undo() {
        if (workingCopy.nextUndo().isPresent()) {
            tell(say("Undid: {0}", show(workingCopy::undo)));
        }
    }

    public void redo() {
        if (workingCopy.nextRedo().isPresent()) {
            tell(say("Redid: {0}", show(workingCopy::redo)));
        }
    }

    /** Brings a file to the front. A world is also shown in the preview. */
    public void open(String path) {
        if (!tabs.contains(path)) {
            tabs.add(path);
        }
        active.set(path);
        if (activeFile().filter(file -> file.kind().equals(WorldSchema.KIND)).isPresent()) {
            preview.world.set(path);
            preview.scenario.set("");
        }
        openings.set(openings.get() + 1);
    }

    public void closeTab(String path) {
        int index = tabs.indexOf(path);
        if (active.get().equals(path)) {
            int neighbour = index == 0 ? 1 : index - 1;
            active.set(tabs.size() == 1 ? "" : tabs.get(neighbour));
        }
        tabs.remove(path);
    }

    /** Opens a file at a place: a problem's, or a search result's. */
    public void reveal(String path, Pointer at) {
        if (project.get().file(path).isPresent()) {
            open(path);
            activeTree().ifPresent(tree -> tree.outline().itemAt(at).ifPresent(tree::reveal));
            revealed.set(Pointer.TOP);
            revealed.set(at);
        }
    }

    public void findUsages(Symbol symbol) {
        usagesOf.set(Optional.empty());
        usagesOf.set(Optional.of(symbol));
    }

    public Optional<SourceFile> activeFile() {
        return project.get().file(active.get());
    }

    public Optional<TreeModel> activeTree() {
        return activeFile().filter(ProjectModel::isReadableTree).map(file -> tree(file.path()));
    }

    public TreeModel tree(String path) {
        return trees.computeIfAbsent(path, key -> new TreeModel(this, path));
    }

    public Stream<Problem> problemsIn(String path) {
        return problems.get().stream().filter(problem -> problem.place().file().equals(path));
    }

    @Override
    public void close() {
        scenarios.stop();
        balance.stop();
        assets.sounds.stop();
        stopListening.run();
    }

    public static boolean isReadableTree(SourceFile file) {
        return file.kind().equals(FileFormat.TREE) && file.source() != null;
    }

    private void follow() {
        SourceProject now = workingCopy.project();
        if (now != project.get()) {
            notice.set(Optional.empty());
            lastMoves = FileMoves.between(project.get(), now);
            Map<String, TreeModel> treesBefore = Map.copyOf(trees);
            Map<NodeRef, Breakpoint> breakpoints = debug.breakpoints.get();
            List.copyOf(tabs).stream()
                    .filter(path -> now.file(pathAfterLastEdit(path)).isEmpty())
                    .forEach(this::closeTab);
            trees.keySet()
                    .removeIf(path ->
                            now.file(path).filter(ProjectModel::isReadableTree).isEmpty());
            List.copyOf(trees.values()).forEach(tree -> tree.follow(now));
            project.set(now);
            if (!lastMoves.isEmpty()) {
                followMoves(treesBefore, breakpoints);
            }
            check();
        } else {
            showProblems();
        }
        revision.set(revision.get() + 1);
    }

    /** Where a file is now that the last edit may have moved or renamed. */
    public String pathAfterLastEdit(String path) {
        return lastMoves.getOrDefault(path, path);
    }

    private void followMoves(Map<String, TreeModel> treesBefore, Map<NodeRef, Breakpoint> breakpoints) {
        lastMoves.forEach((from, to) -> {
            TreeModel old = treesBefore.get(from);
            if (old != null
                    && project.get()
                            .file(to)
                            .filter(ProjectModel::isReadableTree)
                            .isPresent()) {
                TreeModel moved = tree(to);
                copyView(old, moved);
                moved.follow(project.get());
            }
        });
        breakpoints.forEach((node, old) -> {
            if (lastMoves.containsKey(node.file())) {
                NodeRef moved = new NodeRef(pathAfterLastEdit(node.file()), node.id());
                debug.put(moved, new Breakpoint(moved, old.on(), old.condition(), old.only()));
            }
        });
        tabs.setAll(tabs.stream().map(this::pathAfterLastEdit).toList());
        active.set(pathAfterLastEdit(active.get()));
    }

    private static void copyView(TreeModel from, TreeModel to) {
        to.opened.set(from.opened.get());
        to.folded.set(from.folded.get());
        to.selection.set(from.selection.get());
        to.breadcrumbs.set(from.breadcrumbs.get());
        to.wantedCall.set(from.wantedCall.get());
    }

    private void showProblems() {
        problems.set(Stream.of(
                        checkerFound,
                        workingCopy.skipped(),
                        assets.current.get().problems(),
                        plugin.problems.get(),
                        debug.warnings.get())
                .flatMap(List::stream)
                .toList());
    }

    private void check() {
        SourceProject checked = project.get();
        checker.run(() -> {
            // A game's files lack the worlds and scenarios that they may name, and nothing in them can be fixed here.
            List<Problem> found = workingCopy.isReadOnly() ? List.of() : projectChecker.problems(checked);
            Map<Symbol, Long> counts = projectChecker.mentionCounts(checked);
            threads.ui().execute(() -> {
                if (checked == project.get()) {
                    checkerFound = found;
                    showProblems();
                    usages.set(counts);
                }
            });
        });
    }

    /** Brings what a step changed into view, so that an undo is never made out of sight. */
    private Message show(Supplier<UndoStep> replay) {
        UndoStep step = replay.get();
        // A move shows in the browser, and tabs follow it by themselves.
        if (lastMoves.isEmpty() && !step.after().containsKey(active.get())) {
            step.after().values().stream()
                    .filter(file -> !file.path().equals(preview.world.get()))
                    .min(Comparator.comparing(file -> step.before().containsKey(file.path())))
                    .ifPresent(file -> open(file.path()));
        }
        Optional.ofNullable(step.before().get(active.get()))
                .ifPresent(before -> activeTree().ifPresent(tree -> tree.revealChangeFrom(before.json())));
        return step.label();
    }
}
