package dev.deadwood.tools.run.debug;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Entity;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.InputApplier;
import dev.deadwood.tools.run.scenario.ProjectVersion;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldState;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One world, recorded as it runs. Any tick in its window can be made again exactly, with the files and the inputs as they were.
 * A change after a rewind replaces what came after it, which lives on as ghosts.
 */
final class Recording {
    /** A window that is shorter than this has been narrowed to save memory. */
    private static final int USUAL_WINDOW_SECONDS = 600;

    /** The most that is replayed to find a creature's last attempts: in seconds, and in ticks times creatures. */
    private static final int LONGEST_LOOK_BACK = 60;

    private static final int LOOK_BACK_WORK = 20_000;

    final World world;
    final InputApplier inputApplier;
    final RunWatchers watch;
    final Checkpoints checkpoints;
    final EventLog eventLog = new EventLog();
    final int seed;
    /** The version of the files with which the run began. */
    final RunSetup firstSetup;

    /** The version of the files that holds at the tick that is shown. */
    RunSetup runSetup;

    private final TickRate rate;
    private PositionLog positionLog;
    private @Nullable PositionLog replaced;
    private int head;
    private int divergence = -1;
    private boolean hearing = true;

    /** Starts a run in which these inputs will be done. Throws a {@link ProblemException} if the files have errors. */
    Recording(RunSetup runSetup, int seed, List<Input> inputs, int watched, long budget, int threads) {
        this.runSetup = runSetup;
        this.seed = seed;
        firstSetup = runSetup;
        rate = runSetup.plan().tickRate();
        positionLog = new PositionLog(rate);
        ProjectVersion first = runSetup.history().first();
        world = new World(first.project(), first.plan(), seed, threads, event -> {});
        inputApplier = new InputApplier(world);
        watch = new RunWatchers(world, inputApplier);
        watch.watched = watched;
        watch.attach(true);
        world.onEvent(event -> {
            if (hearing) {
                eventLog.name(event, world.life());
                eventLog.add(event, watch.watched);
            }
        });
        /* Once more, now that somebody sees what the first creatures do as they spawn. */
        world.restart(seed);
        checkpoints = new Checkpoints(budget, rate);
        inputs.forEach(input -> checkpoints.add(input.ticks(rate), new Checkpoints.Change.AppliedInput(input)));
        arrive(true);
    }

    int tick() {
        return world.ticks();
    }

    int head() {
        return head;
    }

    /** Makes another run, from its start, the one that this replaces. Runs at different rates have no ticks to compare. */
    void replace(Recording old) {
        if (old.rate.equals(rate)) {
            replaced = old.head > 0 ? old.positionLog : old.replaced;
            compare();
        }
    }

    /** Runs one tick, which is recorded unless it has been before. */
    void step() {
        boolean fresh = tick() == head;
        if (watch.isRecording() != fresh) {
            watch.attach(fresh);
        }
        hearing = fresh;
        world.tick();
        head = Math.max(head, tick());
        arrive(fresh);
    }

    /** Goes to a tick. One beyond the head is reached by running on. */
    void seek(int wanted) {
        int tick = Math.max(checkpoints.first(), wanted);
        if (tick < tick() || checkpoints.before(tick - afterglow()).state().ticks() > tick()) {
            revisit(Math.min(tick, head));
        }
        while (tick() < tick) {
            step();
        }
    }

    /** Makes a tick again from an earlier state, so that the watched creature's last half second and last attempts are seen. */
    void revisit(int tick) {
        Checkpoints.Checkpoint from = replayStart(tick);
        hearing = false;
        inputApplier.setForces(from.forces());
        runSetup = from.runSetup();
        watch.attach(false);
        world.rewind(from.state());
        watch.resume();
        arrive(false);
        while (tick() < tick) {
            step();
        }
    }

    /** Edits the files at this tick. Throws a {@link ProblemException}, with nothing changed, if they have errors. */
    void edit(RunSetup edited) {
        hearing = false;
        edited.history().at(tick()).loadInto(world);
        runSetup = edited;
        watch.attach(watch.isRecording());
        /* Edits at one tick count as one, so that taking an edit back gives the run back too. */
        boolean again = checkpoints.takeBack(tick(), Checkpoints.Change.Edit.class::isInstance);
        branch();
        checkpoints.add(tick(), new Checkpoints.Change.Edit(edited, world.life().content()));
        watch.usage.clear();
        watch.flickering.clear();
        if (again) {
            revisit(tick());
        }
    }

    /** Does an input at this tick. Throws an {@link IllegalArgumentException} if it does not fit. */
    void input(Input given) {
        Input input = inputApplier.pin(given).at(tick(), rate);
        boolean steering = Set.of("steer", "release").contains(input.action());
        hearing = true;
        inputApplier.apply(input);
        branch();
        watch.attach(watch.isRecording());
        watch.look();
        if (steering) {
            checkpoints.forgetInputsAfter(
                    tick(),
                    later -> later.who().equals(input.who())
                            && Set.of("steer", "release", "strike").contains(later.action()));
        }
        if (steering || input.action().equals("move")) {
            checkpoints.takeBack(
                    tick(),
                    last -> last instanceof Checkpoints.Change.AppliedInput action
                            && action.input().action().equals(input.action())
                            && action.input().who().equals(input.who()));
        }
        checkpoints.add(tick(), new Checkpoints.Change.AppliedInput(input));
    }

    /** Does something to the world and takes it back. The log hears nothing of it. */
    <T> T withoutTrace(Supplier<T> experiment) {
        WorldState before = world.snapshot();
        hearing = false;
        try {
            return experiment.get();
        } finally {
            world.rewind(before);
            watch.attach(watch.isRecording());
        }
    }

    /** Drops all that was done by hand after this tick. */
    void forgetLaterInputs() {
        branch();
        checkpoints.forgetInputsAfter(tick(), input -> !input.isEdit());
    }

    Timeline timeline() {
        return new Timeline(
                checkpoints.first(),
                head,
                checkpoints.first() > 0 && head - checkpoints.first() < rate.ticks(USUAL_WINDOW_SECONDS),
                divergence,
                checkpoints.ticksOf(Checkpoints.Change.AppliedInput.class, checkpoints.first()),
                checkpoints.ticksOf(Checkpoints.Change.Edit.class, checkpoints.first()),
                eventLog.of(watch.watched),
                eventLog::nameOf);
    }

    List<Ghost> ghosts() {
        return replaced == null || divergence < 0 ? List.of() : replaced.ghosts(tick(), divergence, positionLog);
    }

    /**
     * Where to replay from, to reach a tick. If the creature was not being watched before then, that is further back, so that Why?
     * finds the last attempts of nodes that run only now and then. Twice as much is replayed as is needed, so that the seeks which
     * follow are quick.
     */
    private Checkpoints.Checkpoint replayStart(int tick) {
        Checkpoints.Checkpoint near = checkpoints.before(tick - afterglow());
        int lookBack = Math.min(
                rate.ticks(LONGEST_LOOK_BACK),
                LOOK_BACK_WORK / Math.max(1, world.life().beings().size()));
        boolean known = watch.knowsWhy(
                Math.max(checkpoints.first(), tick - lookBack / 2), near.state().ticks());
        return known ? near : checkpoints.before(tick - Math.max(afterglow(), lookBack));
    }

    /** How many ticks before one are run again with it, to show what has just changed. A crowd does without, but for the last step. */
    private int afterglow() {
        return world.life().beings().size() > Debugger.CROWD ? 1 : WhyReport.afterglow(rate);
    }

    /** What comes after this tick is no longer what will happen. */
    private void branch() {
        if (tick() < head) {
            replaced = positionLog.copy();
            divergence = -1;
            head = tick();
            checkpoints.cutAfter(head);
            watch.forgetAfter(head);
            positionLog.keep(0, head);
            eventLog.keep(0, head);
        }
    }

    private void arrive(boolean fresh) {
        int interval = rate.ticks(Checkpoints.INTERVAL_SECONDS);
        if (fresh && tick() % interval == 0) {
            int first = tick() == 0 ? 0 : checkpoints.first();
            checkpoints.keep(new Checkpoints.Checkpoint(world.snapshot(), inputApplier.forces(), runSetup));
            if (checkpoints.first() / (interval * 8) != first / (interval * 8)) {
                positionLog.keep(checkpoints.first(), head);
                eventLog.keep(checkpoints.first(), head);
            }
        }
        if (tick() % interval == 0) {
            watch.checkpoint();
        } else if (checkpoints.wantsExtra(tick(), world.life().beings().size())) {
            checkpoints.keepExtra(new Checkpoints.Checkpoint(world.snapshot(), inputApplier.forces(), runSetup));
            watch.checkpoint();
        }
        if (fresh) {
            positionLog.record(world.life());
            compare();
            watch.report(eventLog);
        }
        checkpoints.changesAt(tick()).forEach(this::apply);
        watch.look();
    }

    private void compare() {
        if (divergence < 0 && replaced != null && positionLog.differsAt(tick(), replaced)) {
            divergence = tick();
        }
    }

    private void apply(Checkpoints.Change change) {
        if (change instanceof Checkpoints.Change.Edit edit) {
            world.reload(edit.compiled(), edit.runSetup().history().at(tick()).plan());
            runSetup = edit.runSetup();
        } else if (change instanceof Checkpoints.Change.AppliedInput action) {
            try {
                if (action.input().isEdit()) {
                    runSetup.history().after(action.input()).loadInto(world);
                } else {
                    inputApplier.apply(action.input());
                }
            } catch (IllegalArgumentException | ProblemException unfit) {
                /* An edit has taken away what it names. */
                if (hearing) {
                    eventLog.add(
                            new LifeEvent(
                                    tick() - 1,
                                    LifeEvent.Kind.FAULT,
                                    Entity.NONE_ID,
                                    "",
                                    new LifeEvent.Failure(null, String.valueOf(unfit.getMessage()))),
                            watch.watched);
                }
            }
        }
        if (!(change instanceof Checkpoints.Change.AppliedInput action)
                || action.input().isEdit()
                || action.input().action().equals("force")) {
            watch.attach(watch.isRecording());
        }
    }
}
