package dev.deadwood.app.model;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.analysis.check.Workaround;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.debug.Ability;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.DebugTarget;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.HeadLabel;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.sweep.Setting;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The live world, or the game that is shown in its place, and the transport. It runs on a thread of its own, and the view calls {@link #advance} on each frame. */
public final class PreviewModel {
    /** The speeds on offer, the last of which is as fast as it will go. */
    public static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, Double.POSITIVE_INFINITY);

    /** The longest that the world runs before it shows where it has got to, and hears what the designer wants. */
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(40);
    /** A vast crowd runs for longer between frames, or making and drawing them would take most of the time. */
    private static final long SLICE_NANOS_A_BODY = 1000;

    /** A world that cannot keep up slows down instead of piling up ticks. */
    private static final double MOST_SECONDS_OWED = 0.5;

    /** The path of the world that is shown; empty if the project has none. */
    public final StringProperty world = new SimpleStringProperty("");

    /** The path of the scenario that is played in its place; empty if there is none. */
    public final StringProperty scenario = new SimpleStringProperty("");

    /** The numbers that differ from the project's while one run of a sweep is played. */
    public final ObjectProperty<List<Setting>> variation = new SimpleObjectProperty<>(List.of());

    public final IntegerProperty seed = new SimpleIntegerProperty();
    public final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    public final BooleanProperty playing = new SimpleBooleanProperty(true);
    public final ObjectProperty<DebugFrame> debugFrame = new SimpleObjectProperty<>(DebugFrame.NOTHING);

    /** The linked game or the recording that the frames are of; nothing while they are the preview's. */
    public final ObjectProperty<Optional<GameDebugger>> game = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the world stands at its start, to be edited. */
    public final BooleanProperty editingWorld = new SimpleBooleanProperty();

    /** The entry of the world's file that the inspector shows, if any. */
    public final ObjectProperty<Optional<Pointer>> picked = new SimpleObjectProperty<>(Optional.empty());

    /** What a click on the world does while it is edited. */
    public final ObjectProperty<WorldTool> tool = new SimpleObjectProperty<>(WorldTool.PICK);

    /** What takes the next rectangle that is dragged out on the world, if anything waits for one. */
    public final ObjectProperty<Optional<Consumer<Area>>> areaTaker = new SimpleObjectProperty<>(Optional.empty());

    public final ObjectProperty<Set<Overlay>> overlays =
            new SimpleObjectProperty<>(Set.of(Overlay.SENSES, Overlay.SQUADS, Overlay.QUERY, Overlay.GHOSTS));

    /** What is written over every head. Change it with {@link #showOverHeads}. */
    public final ObjectProperty<HeadLabel> headLabel = new SimpleObjectProperty<>(HeadLabel.NOTHING);

    /** What has been left out of the run, or runs in an older version, because of errors. */
    public final ObjectProperty<List<Workaround>> workarounds = new SimpleObjectProperty<>(List.of());

    private final ProjectModel model;
    private final Threads threads;
    private final LatestOnlyExecutor versions;
    private final LatestOnlyExecutor seeks;
    private final LatestOnlyExecutor trials;
    private final Debugger live;

    /** While the world is edited, another shows its start, so that the run is still there afterwards. */
    private Debugger debugger;

    private final AtomicBoolean busy = new AtomicBoolean();
    private Runnable showLatest = () -> {};
    private double owed;
    private double progress = 1;

    /** What can be drawn over the world. The senses, the claimed places, the light and the ghosts are of all; the rest are of the watched creature. */
    public enum Overlay {
        SENSES,
        SQUADS,
        QUERY,
        SIGHT,
        RANGES,
        PATH,
        TARGETS,
        LIGHT,
        GHOSTS,
        FOLLOW
    }

    /** With {@code running}, it takes over that preview's run where it stands. */
    PreviewModel(ProjectModel model, Threads threads, @Nullable PreviewModel running) {
        this.model = model;
        this.threads = threads;
        versions = new LatestOnlyExecutor(threads, threads.simulation());
        seeks = new LatestOnlyExecutor(threads.simulation());
        trials = new LatestOnlyExecutor(threads.simulation());
        live = running == null ? new Debugger(Debugger.BUDGET) : running.live;
        debugger = live;
        if (running != null) {
            world.set(running.world.get());
            scenario.set(running.scenario.get());
            variation.set(running.variation.get());
            seed.set(running.seed.get());
            speed.set(running.speed.get());
            playing.set(running.playing.get());
            overlays.set(running.overlays.get());
            headLabel.set(running.headLabel.get());
            debugFrame.set(live.debugFrame());
        }
        followGame();
        follow();
        playing.addListener((property, old, isOn) -> tellTarget(target -> target.setPlaying(isOn)));
        Stream.<ObservableValue<?>>of(model.plugin.project, scenario, seed, variation)
                .forEach(input -> input.addListener((property, old, now) -> follow()));
        world.addListener((property, old, now) -> {
            picked.set(Optional.empty());
            scenario.set("");
            follow();
        });
        editingWorld.addListener((property, old, on) -> {
            if (on) {
                showPreview();
            }
            picked.set(Optional.empty());
            tool.set(WorldTool.PICK);
            debugger = on ? new Debugger(Debugger.BUDGET) : live;
            scenario.set("");
            follow();
        });
    }

    /** Lets time pass, and takes up the latest moment. */
    public void advance(double seconds) {
        /* Read first: a tick that ends between the two reads would otherwise be drawn as not yet begun, or be run past a breakpoint. */
        boolean idle = !busy.get();
        followGame();
        workarounds.set(debugger.workarounds());
        debugFrame.set(target().debugFrame());
        double rate = Math.min(speed.get(), 1e5) * debugFrame.get().tickRate().perSecond();
        owed = isRunning() ? Math.min(Math.max(1, rate * MOST_SECONDS_OWED), owed + seconds * rate) : 0;
        int ticks = (int) owed;
        if (ticks > 0 && idle) {
            owed -= ticks;
            run(ticks);
            idle = !busy.get();
            debugFrame.set(target().debugFrame());
        }
        progress = idle && isRunning() ? Math.min(1, owed) : 1;
    }

    public boolean isRunning() {
        return playing.get() && !editingWorld.get();
    }

    /** How far the picture is from the tick before the moment's to the moment's own, from 0 to 1. */
    public double progress() {
        return progress;
    }

    /** Plays or pauses. From arranging, it plays. */
    public void togglePlaying() {
        playing.set(editingWorld.get() || !playing.get());
        editingWorld.set(false);
    }

    public void restart() {
        tell(Debugger::restart);
    }

    /** Pauses, and goes so many ticks on or back. */
    public void step(int ticks) {
        pause();
        tellTarget(target -> target.step(ticks));
    }

    /** Pauses, and goes so many seconds on or back. */
    public void stepSeconds(int seconds) {
        pause();
        tellTarget(target -> target.step(target.debugFrame().tickRate().ticks(seconds)));
    }

    /** Pauses at a tick. Of several that are asked for in a rush, only the last is gone to. */
    public void seek(int tick) {
        pause();
        DebugTarget target = target();
        seeks.run(() -> target.seek(tick));
    }

    /** Does something to the world by hand. */
    public void input(Input input) {
        tell(world -> world.input(input));
    }

    /** Shows what the watched creature's query would find if a creature stood at another place. In a rush, only the last place counts. */
    public void tryQuery(String path, int moved, Point to) {
        trials.run(() -> live.tryQuery(path, moved, to));
    }

    public void endTrial() {
        trials.run(live::endTrial);
    }

    /** Writes something over every head, unless it means nothing to any creature. */
    public void showOverHeads(HeadLabel label) {
        tell(any -> {
            live.showOverHeads(label);
            threads.ui().execute(() -> headLabel.set(label));
        });
    }

    /** Plays a scenario with one of its seeds, paused at a time. */
    public void openScenario(String path, int withSeed, double seconds) {
        open(path, withSeed, List.of(), seconds);
    }

    /** Plays one run of a sweep, from its start. */
    public void playVariation(String path, int withSeed, List<Setting> settings) {
        open(path, withSeed, settings, 0);
        playing.set(true);
    }

    private void open(String path, int withSeed, List<Setting> settings, double seconds) {
        showPreview();
        pause();
        seed.set(withSeed);
        scenario.set(path);
        variation.set(settings);
        tell(world -> {
            world.restart();
            world.seek(world.debugFrame().tickRate().ticks(seconds));
        });
    }

    /** The index of the placed creature that is picked, or -1. */
    public int placement() {
        return picked.get()
                .filter(at -> at.parent().last().equals("creatures"))
                .map(at -> Integer.parseInt(at.last()))
                .orElse(-1);
    }

    public void toggle(Overlay overlay) {
        overlays.set(Stream.of(Overlay.values())
                .filter(each -> overlays.get().contains(each) != (each == overlay))
                .collect(Collectors.toUnmodifiableSet()));
    }

    /** Whether what is shown can do this. */
    public boolean can(Ability ability) {
        return !debugFrame.get().lacks().containsKey(ability);
    }

    /** Has the preview do something on its thread, after it has taken in the latest edit. A refusal is shown. */
    public void tell(Consumer<Debugger> action) {
        Optional<Message> lack =
                game.get().map(shown -> shown.debugFrame().lacks().get(Ability.SIMULATE));
        if (lack.isPresent()) {
            model.refuse(lack.get());
        } else {
            Debugger told = debugger;
            tellTarget(same -> action.accept(told));
        }
    }

    /** As {@link #tell}, to the preview or the game, whichever is shown. */
    public void tellTarget(Consumer<DebugTarget> action) {
        Runnable show = game.get().isPresent() ? () -> {} : showLatest;
        DebugTarget told = target();
        threads.simulation().execute(() -> {
            try {
                show.run();
                action.accept(told);
            } catch (EditRefusedException refused) {
                threads.ui().execute(() -> model.refuse(refused.reason()));
            } catch (ProblemException broken) {
                threads.ui().execute(() -> model.refuse(broken.problems().get(0).message()));
                threads.ui().execute(() -> model.plugin.stopFor(broken.problems()));
            }
        });
    }

    private DebugTarget target() {
        return game.get().isPresent() ? game.get().get() : debugger;
    }

    private void showPreview() {
        model.games.show(null);
        followGame();
    }

    /** A linked game plays unless it is paused. A recording, and the preview that is returned to, wait. */
    private void followGame() {
        Optional<GameDebugger> wanted = model.games.shown();
        if (wanted.equals(game.get())) {
            return;
        }
        if (wanted.isPresent()) {
            editingWorld.set(false);
        }
        game.set(wanted);
        debugFrame.set(target().debugFrame());
        playing.set(wanted.map(GameDebugger::status)
                .filter(status -> status.isLinked() && !status.isPaused())
                .isPresent());
        follow();
    }

    private void pause() {
        playing.set(false);
        editingWorld.set(false);
    }

    private void run(int ticks) {
        busy.set(true);
        long slice = Math.max(
                SLICE_NANOS, SLICE_NANOS_A_BODY * debugFrame.get().bodies().size());
        DebugTarget target = target();
        threads.simulation().execute(() -> {
            try {
                long start = System.nanoTime();
                target.play(ticks, () -> System.nanoTime() - start < slice);
            } finally {
                busy.set(false);
            }
        });
    }

    private void follow() {
        SourceProject project = model.plugin.project.get();
        String playedScenario = scenario.get();
        if (project.file(world.get()).isEmpty()) {
            world.set(project.file(model.pathAfterLastEdit(world.get()))
                    .or(() -> ProjectCheck.defaultWorld(
                            project, model.workingCopy().folder()))
                    .map(SourceFile::path)
                    .orElse(""));
        }
        // Set even if it has not moved, since a new path for the world clears it.
        scenario.set(project.file(playedScenario)
                .or(() -> project.file(model.pathAfterLastEdit(playedScenario)))
                .map(SourceFile::path)
                .orElse(""));
        picked.set(picked.get()
                .filter(at -> project.file(world.get())
                        .map(file -> at.get(file.json()))
                        .isPresent()));
        String path = scenario.get().isEmpty() ? world.get() : scenario.get();
        if (scenario.get().isEmpty()
                || !variation.get().stream()
                        .allMatch(each -> project.file(each.what().path())
                                .map(SourceFile::source)
                                .isPresent())) {
            variation.set(List.of());
        }
        List<Setting> settings = variation.get();
        int randomId = seed.get();
        Debugger showing = debugger;
        AtomicBoolean shown = new AtomicBoolean();
        showLatest = () -> {
            if (!shown.getAndSet(true)) {
                showing.show(Setting.applyAll(settings, project), path, randomId);
            }
        };
        if (game.get().isEmpty()) {
            versions.run(showLatest);
        }
    }
}
