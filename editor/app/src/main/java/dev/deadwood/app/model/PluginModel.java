package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.PluginLoader;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.game.StandIns;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The project's plugin in the editor. It runs only while its jar is the very build that the user has trusted. */
public final class PluginModel {
    private static final double SECONDS_BETWEEN_LOOKS = 1;

    /** The project as worlds run it: with the plugin, while that can be used. */
    public final ObjectProperty<SourceProject> project = new SimpleObjectProperty<>();

    public final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NONE);

    /** The node types that run the plugin's code, and not their stand-ins. */
    public final ObjectProperty<Set<String>> nodes = new SimpleObjectProperty<>(Set.of());

    /** The jar as it was last seen; empty if there is none. */
    final ObjectProperty<Optional<PluginLoader.Build>> build = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());

    /** The build that the user was last asked about, so that one who has put off the answer is left in peace. */
    PluginLoader.@Nullable Build asked;

    private final ProjectModel model;
    private final PluginLoader loader;
    private final LatestOnlyExecutor loading;
    private String name = "";
    private PluginLoader.@Nullable Build trusted;

    /** Null while the answer for this name and this trust is awaited. */
    private PluginLoader.@Nullable Result loaded;

    /** Why the plugin that was loaded has been stopped in mid-run; empty if it has not. */
    private List<Problem> failure = List.of();

    private double sinceLastLook;

    /** Unless the plugin is running, the preview runs stand-ins. */
    public enum State {
        NONE,
        LOADING,
        NOT_BUILT,
        UNTRUSTED,
        RUNNING,
        FAILED
    }

    /** With {@code earlier}, it takes over that model's plugin, so that the run goes on. */
    PluginModel(ProjectModel model, @Nullable PluginModel earlier) {
        this.model = model;
        loading = new LatestOnlyExecutor(model.threads.analysis());
        loader = earlier == null ? new PluginLoader(model.workingCopy().folder()) : earlier.loader;
        if (earlier != null) {
            name = earlier.name;
            asked = earlier.asked;
            trusted = earlier.trusted;
            loaded = earlier.loaded;
            failure = earlier.failure;
            state.set(earlier.state.get());
        }
        model.project.addListener((property, old, now) -> refresh());
        refresh();
    }

    /** Lets time pass. The jar is looked at now and then, since it may be outside the folder that is watched. */
    public void advance(double seconds) {
        sinceLastLook += seconds;
        if (sinceLastLook >= SECONDS_BETWEEN_LOOKS) {
            sinceLastLook = 0;
            load();
        }
    }

    /** Whether there is a jar to trust. */
    public boolean isBuilt() {
        return build.get().isPresent();
    }

    public boolean isTrusted() {
        return trusted != null && build.get().equals(Optional.of(trusted));
    }

    /** Trusts this build and no other or, given null, none. */
    void trust(PluginLoader.@Nullable Build only) {
        if (!Objects.equals(only, trusted)) {
            trusted = only;
            loaded = null;
            refresh();
        }
    }

    /** Threads on which a run that the plugin breaks stops the plugin, and nothing else. */
    Threads watching(Threads threads) {
        Executor simulation = work -> threads.simulation().execute(() -> {
            try {
                work.run();
            } catch (ProblemException broken) {
                if (broken.problems().stream().noneMatch(PluginJar::isCauseOf)) {
                    throw broken;
                }
                threads.ui().execute(() -> stopFor(broken.problems()));
            }
        });
        return new Threads(
                threads.ui(), threads.checker(), simulation, threads.disk(), threads.analysis(), threads.afterPause());
    }

    /** Goes back to stand-ins, if any of these errors is the plugin's. */
    void stopFor(List<Problem> errors) {
        List<Problem> own =
                errors.stream().filter(PluginJar::isCauseOf).distinct().toList();
        if (state.get() == State.RUNNING && !own.isEmpty()) {
            failure = own;
            publish();
        }
    }

    /** Runs a plugin again that has been stopped in mid-run. */
    void retry() {
        failure = List.of();
        publish();
    }

    private void refresh() {
        // The files of a linked game or of a recording come from elsewhere, and are never run.
        String named = model.workingCopy().isReadOnly() ? "" : PluginJar.namedIn(model.project.get());
        if (!named.equals(name)) {
            name = named;
            loaded = null;
        }
        publish();
        load();
    }

    private void load() {
        if (name.isEmpty()) {
            loading.cancel();
            return;
        }
        SourceProject written = model.project.get();
        PluginLoader.Build allowed = trusted;
        loading.run(() -> {
            PluginLoader.Result result = loader.load(written, allowed);
            model.threads.ui().execute(() -> {
                boolean isCurrent = Objects.equals(allowed, trusted) && name.equals(PluginJar.namedIn(written));
                if (isCurrent && !result.equals(loaded)) {
                    loaded = result;
                    failure = List.of();
                    publish();
                }
            });
        });
    }

    private void publish() {
        SourceProject written = model.project.get();
        State before = state.get();
        State now = stateNow();
        PluginLoader.Result running = now == State.RUNNING ? loaded : null;
        problems.set(problemsIn(now, written));
        nodes.set(running == null ? Set.of() : running.nodes());
        if (now != State.LOADING) {
            build.set(Optional.ofNullable(loaded).map(PluginLoader.Result::build));
        }
        state.set(now);
        project.set(running == null ? written : written.with(requireNonNull(running.jar())));
        if (now == State.FAILED && before != State.FAILED) {
            model.refuse(say(
                    "{0} The preview runs stand-ins instead.",
                    problems.get().get(0).message()));
        }
    }

    private State stateNow() {
        if (name.isEmpty()) {
            return State.NONE;
        }
        if (loaded == null) {
            return State.LOADING;
        }
        if (loaded.build() == null) {
            return State.NOT_BUILT;
        }
        if (!loaded.build().equals(trusted)) {
            return State.UNTRUSTED;
        }
        return loaded.jar() == null || !failure.isEmpty() ? State.FAILED : State.RUNNING;
    }

    private List<Problem> problemsIn(State now, SourceProject written) {
        if (now == State.NONE || loaded == null) {
            return List.of();
        }
        // A jar is not a file that the editor can open, so its problems are shown where it is named.
        Place setting = PluginJar.placeIn(written);
        List<Problem> all = new ArrayList<>();
        for (Problem problem : now == State.FAILED && !failure.isEmpty() ? failure : loaded.problems()) {
            // A designer who has not built the game has made no mistake.
            boolean isError = problem.isError() && now != State.NOT_BUILT;
            Place place = PluginJar.isCauseOf(problem) ? setting : problem.place();
            all.add(new Problem(isError, place, problem.message(), problem.hint()));
        }
        if (now == State.UNTRUSTED) {
            all.add(Problem.warning(
                    setting,
                    say("You have not trusted this build of the plugin `{0}`, so the preview runs stand-ins.", name),
                    say("To run it, choose World > Trust the plugin.")));
        }
        if (now != State.RUNNING) {
            all.addAll(StandIns.blankValues(written));
        }
        return all;
    }
}
