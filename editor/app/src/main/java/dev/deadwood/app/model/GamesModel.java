package dev.deadwood.app.model;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.GameStatus;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The linked games and the open recordings, and which of them is shown in place of the preview. It outlives a project's views, so they poll it. */
public final class GamesModel {
    /** Past this many, the oldest game that has gone, or recording, is closed, since each may hold much history. */
    private static final int MOST_UNLINKED = 3;

    private final Threads threads;
    private final LatestOnlyExecutor edits;
    private List<GameDebugger> all = List.of();
    private @Nullable GameDebugger shown;
    private volatile @Nullable SourceProject ownFiles;
    private volatile boolean sendsEdits;

    /** Null from when a game is chosen until its files are known. */
    private @Nullable Boolean wantsGamesFiles;

    public GamesModel(Threads threads) {
        this.threads = threads;
        edits = new LatestOnlyExecutor(threads.simulation());
    }

    public List<GameDebugger> all() {
        return all;
    }

    /** Nothing while the preview is shown. */
    public Optional<GameDebugger> shown() {
        return Optional.ofNullable(shown);
    }

    /** Shows a game or, given null, the preview. A game that is left runs on. */
    public void show(@Nullable GameDebugger game) {
        GameDebugger left = shown;
        if (game == left) {
            return;
        }
        shown = game;
        wantsGamesFiles = null;
        if (left != null) {
            threads.simulation().execute(left::letRun);
        }
    }

    /** Closes a recording, or a game that has gone. */
    public void close(GameDebugger game) {
        all = all.stream().filter(other -> other != game).toList();
        if (game == shown) {
            show(hasProject() || all.isEmpty() ? null : all.get(0));
        }
    }

    /** Whether a project of the designer's own is open. If none is, there is no preview. */
    public boolean hasProject() {
        return ownFiles != null;
    }

    public boolean sendsEdits() {
        return sendsEdits;
    }

    /** Turns live edits on or off, for all linked games. */
    public void setSendsEdits(boolean isOn) {
        sendsEdits = isOn;
        if (isOn) {
            wantsGamesFiles = false;
        }
        offerFiles();
    }

    /** The files of the game that is shown, while those stand in for the designer's own. They do at first if the two differ. */
    public Optional<SourceProject> filesToShow() {
        GameStatus status = shown == null ? null : shown.status();
        if (status == null || status.files().files().isEmpty()) {
            return Optional.empty();
        }
        if (wantsGamesFiles == null) {
            wantsGamesFiles = !status.differing().isEmpty() && !(sendsEdits && status.isLinked());
        }
        return wantsGamesFiles || !hasProject() ? Optional.of(status.files()) : Optional.empty();
    }

    public void showGamesFiles(boolean isWanted) {
        wantsGamesFiles = isWanted;
    }

    /** Reads a recording in the background, and shows it. {@code onRefused} is told on the UI thread if it is none. */
    public void openRecording(Path file, Consumer<Problem> onRefused) {
        threads.analysis().execute(() -> {
            try {
                GameDebugger recording = GameDebugger.open(file, Double.POSITIVE_INFINITY, Debugger.BUDGET);
                offerFilesTo(recording);
                threads.ui().execute(() -> {
                    add(recording);
                    show(recording);
                });
            } catch (ProblemException refused) {
                threads.ui().execute(() -> onRefused.accept(refused.problems().get(0)));
            }
        });
    }

    /** Takes in the designer's files, after each edit. Null says that no project is open. */
    void follow(@Nullable SourceProject project) {
        ownFiles = project;
        offerFiles();
    }

    /** Called on the simulation's thread. A game that has started again takes its old place, and the first game is shown. */
    void linked(GameDebugger game) {
        offerFilesTo(game);
        threads.ui().execute(() -> {
            Optional<GameDebugger> earlier = all.stream()
                    .filter(other -> other.status().isEarlierRunOf(game.status()))
                    .findFirst();
            boolean isFirst = all.isEmpty();
            add(game);
            if (isFirst || earlier.filter(old -> old == shown).isPresent()) {
                Boolean wanted = wantsGamesFiles;
                show(game);
                wantsGamesFiles = isFirst ? null : wanted;
            }
            earlier.ifPresent(this::close);
        });
    }

    private void add(GameDebugger game) {
        List<GameDebugger> unlinked = all.stream()
                .filter(other -> !other.status().isLinked() && other != shown)
                .toList();
        unlinked.subList(0, Math.max(0, unlinked.size() - MOST_UNLINKED + 1)).forEach(this::close);
        all = Stream.concat(all.stream(), Stream.of(game)).toList();
        offerFiles();
    }

    private void offerFiles() {
        List<GameDebugger> games = all;
        edits.run(() -> games.forEach(this::offerFilesTo));
    }

    private void offerFilesTo(GameDebugger game) {
        game.show(ownFiles, sendsEdits);
    }
}
