package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.analysis.check.RunnableProject;
import dev.deadwood.tools.analysis.check.Workaround;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The live world, with its history. Edits to trees and configs carry the run on from the tick that is shown; one to the map, the tick
 * rate or what is placed starts it again. While the project has errors, as much of it runs as a {@link RunnableProject} can save. Use it
 * from one thread, and {@link #debugFrame} from any.
 */
public final class Debugger implements DebugTarget {
    /** The most memory that a run's past states take: 256 MB, or a quarter of a small heap. */
    public static final long BUDGET = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);

    private static final int LOG_LINES = 200;

    /** Beyond this many creatures, trees tick on all cores, and frames between ticks are not drawn. */
    static final int CROWD = 2000;

    private final long budget;
    private @Nullable Recording run;

    /** The latest version that has no errors. */
    private @Nullable RunSetup latest;

    private @Nullable RunnableProject runnable;
    private volatile List<Workaround> workarounds = List.of();
    private List<Breakpoint> breakpoints = List.of();
    private List<Problem> errors = List.of();
    private Optional<Breakpoint.Stop> stop = Optional.empty();
    private HeadLabelReader headLabels = new HeadLabelReader(HeadLabel.NOTHING);
    private Optional<QueryTrial> trial = Optional.empty();
    private int watched = -1;
    private int seed;
    private volatile DebugFrame debugFrame = DebugFrame.NOTHING;

    public Debugger(long budget) {
        this.budget = budget;
    }

    @Override
    public DebugFrame debugFrame() {
        return debugFrame;
    }

    /** What has been left out of the run, or runs in an older version, because of errors. It can be read from any thread. */
    public List<Workaround> workarounds() {
        return workarounds;
    }

    /** Runs the world, or the scenario, at {@code path} as it is in this version of the project. */
    public void show(SourceProject project, String path, int newSeed) {
        SourceFile file = project.file(path).orElse(null);
        errors = List.of();
        // A world that has only been moved to another folder runs on. A plugin that is no longer trusted must not,
        // whatever the errors.
        if (latest != null
                && (file == null
                        || !ProjectPaths.name(latest.path()).equals(ProjectPaths.name(path))
                        || !PluginJar.trustedIn(latest.project()).equals(PluginJar.trustedIn(project)))) {
            run = null;
            latest = null;
            runnable = null;
            workarounds = List.of();
        }
        try {
            if (file != null) {
                runnable = RunnableProject.attempt(
                        project,
                        path,
                        runnable,
                        usable -> follow(RunSetup.of(usable, usable.file(path).orElseThrow()), newSeed));
                workarounds = runnable.workarounds();
                errors = workarounds.stream().map(Workaround::cause).distinct().toList();
            }
        } catch (ProblemException refused) {
            errors = refused.problems();
        }
        publish(List.of());
    }

    /** Starts again with the latest files, and forgets what was done by hand. */
    public void restart() {
        if (latest != null) {
            start(latest, seed, latest.inputs());
        }
        publish(List.of());
    }

    /** It plays with the latest files. */
    @Override
    public void play(int ticks, BooleanSupplier hasTime) {
        dropTrial();
        Recording playing = catchUp();
        List<Body> earlier = ticks == 1 ? debugFrame.bodies() : List.of();
        stop = Optional.empty();
        for (int i = 0; playing != null && i < ticks && stop.isEmpty() && (i == 0 || hasTime.getAsBoolean()); i++) {
            if (i > 0 && i == ticks - 1 && playing.world.life().beings().size() <= CROWD) {
                /* At a rate near the screen's, some frames take two ticks, and must be drawn as smoothly as the rest. */
                earlier = playing.world.bodies();
            }
            playing.watch.breakpointWatcher.take();
            playing.step();
            stop = playing.watch.breakpointWatcher.take();
        }
        turnToStop();
        publish(earlier.size() > CROWD ? List.of() : earlier);
    }

    /** A tick beyond the head is reached by running on. */
    @Override
    public void seek(int tick) {
        dropTrial();
        stop = Optional.empty();
        if (run != null) {
            run.seek(tick);
        }
        publish(List.of());
    }

    @Override
    public void step(int ticks) {
        if (run != null && ticks > 0 && run.tick() == run.head()) {
            play(ticks, () -> true);
        } else if (run != null) {
            seek(Math.min(run.head(), run.tick() + ticks));
        }
    }

    /** Does something by hand at the tick that is shown. Throws an {@link EditRefusedException} if it does not fit. */
    public void input(Input input) {
        dropTrial();
        Recording playing = catchUp();
        try {
            if (playing != null) {
                playing.watch.breakpointWatcher.take();
                playing.input(input);
                stop = playing.watch.breakpointWatcher.take();
                turnToStop();
            }
        } catch (IllegalArgumentException unfit) {
            throw new EditRefusedException(say("{0}", String.valueOf(unfit.getMessage())));
        } finally {
            publish(List.of());
        }
    }

    /** Drops all that was done by hand after the tick that is shown. */
    public void forgetLaterInputs() {
        if (run != null) {
            run.forgetLaterInputs();
        }
        publish(List.of());
    }

    @Override
    public void force(int who, NodeRef node, @Nullable Status result) {
        input(Input.force(who, node, result));
    }

    @Override
    public void set(int who, Inspection.Value value, String text) {
        input(Input.of("set", who).with("key", Json.of(value.key())).with("value", value.read(text)));
    }

    @Override
    public void watch(int id) {
        if (id != watched) {
            dropTrial();
            turnTo(id);
        }
        publish(List.of());
    }

    /** Writes something over every head. Throws an {@link EditRefusedException} if it means nothing to any creature. */
    public void showOverHeads(HeadLabel label) {
        HeadLabelReader reader = new HeadLabelReader(label);
        if (run != null) {
            reader.check(run.world.life());
        }
        headLabels = reader;
        publish(List.of());
    }

    /**
     * Shows what the watched creature's query at {@code path} would find if a creature stood at another place. Moves add up, and last
     * until the time or the watched creature changes.
     */
    public void tryQuery(String path, int moved, Point to) {
        SimulatedBeing being = run == null ? null : run.world.life().find(moved);
        if (being != null) {
            Map<Integer, QueryTrial.Move> moves = trial.map(QueryTrial::moves).orElse(Map.of());
            trial = Optional.of(new QueryTrial(path, moves).moving(being, to));
        }
        publish(List.of());
    }

    /** Shows the run as it is again. */
    public void endTrial() {
        dropTrial();
        publish(List.of());
    }

    @Override
    public void breakAt(List<Breakpoint> all) {
        breakpoints = all;
        if (run != null) {
            run.watch.breakpointWatcher = new BreakpointWatcher(all);
            run.watch.attach(run.watch.isRecording());
        }
    }

    /** The run up to the tick that is shown, as a scenario. Throws an {@link EditRefusedException} if there is none. */
    public Json.Obj asScenario() {
        if (run == null || latest == null) {
            throw new EditRefusedException(say("No world is running."));
        }
        if (workarounds.stream().anyMatch(done -> done.kind() == Workaround.Kind.ENTRY_LEFT_OUT)) {
            throw new EditRefusedException(
                    say("Part of this world is left out, so a scenario would run differently. Fix the errors first."));
        }
        if (workarounds.stream().anyMatch(done -> done.kind() == Workaround.Kind.OLD_VERSION)) {
            throw new EditRefusedException(
                    say(
                            "A file runs in its last good version, so a scenario would run differently. Fix the errors first."));
        }
        return SavedRun.of(run, latest);
    }

    @Override
    public LiveValue valueOf(String source, String path, String call) {
        if (run == null) {
            return LiveValue.unknown(say("No world is running."));
        }
        return LiveValue.of(source, path, call, run, watched);
    }

    /** The hash of the state that is shown. */
    public String hash() {
        return requireNonNull(run).world.snapshot().hash();
    }

    /** About how much memory its past states take. */
    public long bytes() {
        return run == null ? 0 : run.checkpoints.bytes();
    }

    private void follow(RunSetup runSetup, int newSeed) {
        if (run == null || latest == null || newSeed != seed || !latest.inputs().equals(runSetup.inputs())) {
            start(runSetup, newSeed, runSetup.inputs());
        } else if (!latest.plan().canBecome(runSetup.plan())) {
            startOver(run, runSetup);
        } else if (!runSetup.runsLike(latest)) {
            edit(run, runSetup);
        }
        latest = runSetup;
        seed = newSeed;
    }

    /** At tick 0 an edit also changes how the first creatures spawn. */
    private void edit(Recording old, RunSetup runSetup) {
        if (old.tick() > 0) {
            old.edit(runSetup);
        } else {
            startOver(old, runSetup);
        }
    }

    private void startOver(Recording old, RunSetup runSetup) {
        start(runSetup, seed, old.checkpoints.inputs()).replace(old);
    }

    /** Going on from a past that had other files brings the latest ones in. */
    private @Nullable Recording catchUp() {
        if (run != null && latest != null && !run.runSetup.runsLike(latest)) {
            edit(run, latest);
        }
        return run;
    }

    private Recording start(RunSetup runSetup, int newSeed, List<Input> inputs) {
        int population = runSetup.plan().placements().size()
                + runSetup.plan().crowds().stream()
                        .mapToInt(WorldPlan.Crowd::count)
                        .sum();
        Recording fresh = new Recording(
                runSetup,
                newSeed,
                inputs,
                watched,
                budget,
                population > CROWD ? Runtime.getRuntime().availableProcessors() : 1);
        run = fresh;
        trial = Optional.empty();
        stop = Optional.empty();
        breakAt(breakpoints);
        return fresh;
    }

    /** A trial puts back all the state. Making the tick again also brings back what is only drawn, such as paths and flashes. */
    private void dropTrial() {
        if (trial.isPresent() && run != null) {
            run.revisit(run.tick());
        }
        trial = Optional.empty();
    }

    private void turnToStop() {
        stop.filter(met -> met.creature() != watched).ifPresent(met -> turnTo(met.creature()));
    }

    private void turnTo(int id) {
        watched = id;
        if (run != null) {
            run.watch.watched = id;
            run.watch.forget();
            if (run.world.life().beings().size() <= CROWD || stop.isPresent()) {
                run.revisit(run.tick());
            } else {
                run.watch.attach(run.watch.isRecording());
            }
        }
    }

    private void publish(List<Body> earlier) {
        if (run == null || latest == null) {
            debugFrame = DebugFrame.nothing(errors);
            return;
        }
        Map<String, NodeType> types =
                run.runSetup.project().library().vocabulary().nodes();
        List<String> standIns = run.world.agent(watched).stream()
                .flatMap(agent -> agent.runningNodes().stream())
                .map(node -> requireNonNull(types.get(node.type())))
                .filter(type -> type.kind() == NodeKind.TASK && !type.isBuiltIn())
                .map(NodeType::name)
                .filter(Predicate.not(run.world.game()::binds))
                .toList();
        Recording shown = run;
        Optional<QueryTrial.Outcome> tried = trial.flatMap(each -> each.run(shown));
        trial = tried.isPresent() ? trial : Optional.empty();
        WorldFrame scene = tried.map(QueryTrial.Outcome::scene).orElseGet(() -> WorldFrame.of(shown.world));
        debugFrame = new DebugFrame(
                new DebugFrame.Time(
                        scene.ticks(), scene.tickRate(), scene.tickRate().seconds(scene.ticks())),
                Agents.of(scene),
                scene,
                earlier.stream().collect(Collectors.toMap(Body::id, body -> body)),
                watched,
                tried.map(QueryTrial.Outcome::whyReport).orElseGet(run.watch::whyReport),
                run.watch.inspection(),
                run.inputApplier.forces(),
                standIns,
                run.eventLog.latest(run.tick(), LOG_LINES),
                run.timeline(),
                run.ghosts(),
                headLabels.read(run.world.life(), watched),
                trial,
                run.watch.usage.counts(),
                Set.copyOf(run.watch.flickering),
                stop,
                !run.runSetup.runsLike(latest),
                errors,
                Map.of());
    }
}
