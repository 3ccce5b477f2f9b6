package dev.deadwood.tools.debug;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Entity;
import dev.deadwood.tools.play.Hands;
import dev.deadwood.tools.play.Input;
import dev.deadwood.tools.scenario.ProjectVersion;
import dev.deadwood.world.sim.World;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One world, recorded as it runs. Any tick in its window can be made again exactly, with the files and the inputs as they were.
 * A change in the past replaces what came after it, which lives on as ghosts.
 */
final class Recording {
    private static final int TEN_MINUTES = 600 * World.TICKS_PER_SECOND;

    final World world;
    final Hands hands;
    final Watch watch;
    final Tape tape;
    final Chronicle chronicle = new Chronicle();
    final int seed;
    /** The version of the files with which the run began. */
    final Setting firstStage;

    /** The version of the files that holds at the tick that is shown. */
    Setting stage;

    private Trail trail = new Trail();
    private @Nullable Trail replaced;
    private int head;
    private int divergence = -1;
    private boolean hearing = true;

    /** Starts a run in which these inputs will be done. Throws a {@link ProblemException} if the files have errors. */
    Recording(Setting stage, int seed, List<Input> inputs, int watched, long budget, int threads) {
        this.stage = stage;
        this.seed = seed;
        firstStage = stage;
        ProjectVersion first = stage.history().first();
        world = new World(first.project(), first.plan(), seed, threads, event -> {});
        hands = new Hands(world);
        watch = new Watch(world, hands);
        watch.watched = watched;
        watch.attach(true);
        world.onEvent(event -> {
            if (hearing) {
                chronicle.add(event, watch.watched);
            }
        });
        /* Once more, now that somebody sees what the first creatures do as they spawn. */
        world.restart(seed);
        tape = new Tape(budget);
        inputs.forEach(input -> tape.add(input.ticks(), new Tape.Change.Deed(input)));
        arrive(true);
    }

    int tick() {
        return world.ticks();
    }

    int head() {
        return head;
    }

    /** Makes another run, from its start, the one that this replaces. */
    void replace(Recording old) {
        replaced = old.head > 0 ? old.trail : old.replaced;
        compare();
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
        int tick = Math.max(tape.first(), wanted);
        if (tick < tick() || tape.before(tick - Testimony.AFTERGLOW).state().ticks() > tick()) {
            revisit(Math.min(tick, head));
        }
        while (tick() < tick) {
            step();
        }
    }

    /** Makes a tick again from an earlier state, so that the watched creature's last half second is seen. */
    void revisit(int tick) {
        Tape.Keyframe from = tape.before(tick - Testimony.AFTERGLOW);
        hearing = false;
        hands.setForces(from.forces());
        stage = from.stage();
        watch.attach(false);
        world.rewind(from.state());
        watch.forget();
        arrive(false);
        while (tick() < tick) {
            step();
        }
    }

    /** Edits the files at this tick. Throws a {@link ProblemException}, with nothing changed, if they have errors. */
    void edit(Setting edited) {
        hearing = false;
        edited.history().at(tick()).loadInto(world);
        stage = edited;
        watch.attach(watch.isRecording());
        /* Edits at one tick count as one, so that taking an edit back gives the run back too. */
        boolean again = tape.takeBack(tick(), Tape.Change.Edit.class::isInstance);
        branch();
        tape.add(tick(), new Tape.Change.Edit(edited, world.life().bestiary()));
        watch.usage.clear();
        watch.flickering.clear();
        if (again) {
            revisit(tick());
        }
    }

    /** Does an input at this tick. Throws an {@link IllegalArgumentException} if it does not fit. */
    void input(Input given) {
        Input input = hands.pin(given).at(tick());
        boolean steering = Set.of("steer", "release").contains(input.action());
        hearing = true;
        hands.apply(input);
        branch();
        watch.attach(watch.isRecording());
        watch.look();
        if (steering) {
            tape.forgetInputsAfter(
                    tick(),
                    later -> later.who().equals(input.who())
                            && Set.of("steer", "release", "strike").contains(later.action()));
        }
        if (steering || input.action().equals("move")) {
            tape.takeBack(
                    tick(),
                    last -> last instanceof Tape.Change.Deed deed
                            && deed.input().action().equals(input.action())
                            && deed.input().who().equals(input.who()));
        }
        tape.add(tick(), new Tape.Change.Deed(input));
    }

    /** Drops all that was done by hand after this tick. */
    void forgetLaterInputs() {
        branch();
        tape.forgetInputsAfter(tick(), input -> !input.isEdit());
    }

    Timeline timeline() {
        return new Timeline(
                tape.first(),
                head,
                tape.first() > 0 && head - tape.first() < TEN_MINUTES,
                divergence,
                tape.ticksOf(Tape.Change.Deed.class, tape.first()),
                tape.ticksOf(Tape.Change.Edit.class, tape.first()),
                chronicle.of(watch.watched));
    }

    List<Ghost> ghosts() {
        return replaced == null || divergence < 0 ? List.of() : replaced.ghosts(tick(), divergence, trail);
    }

    /** What comes after this tick is no longer what will happen. */
    private void branch() {
        if (tick() < head) {
            replaced = trail.copy();
            divergence = -1;
            head = tick();
            tape.cutAfter(head);
            trail.keep(0, head);
            chronicle.keep(0, head);
        }
    }

    private void arrive(boolean fresh) {
        if (fresh && tick() % Tape.INTERVAL == 0) {
            int first = tick() == 0 ? 0 : tape.first();
            tape.keep(new Tape.Keyframe(world.snapshot(), hands.forces(), stage));
            if (tape.first() / (Tape.INTERVAL * 8) != first / (Tape.INTERVAL * 8)) {
                trail.keep(tape.first(), head);
                chronicle.keep(tape.first(), head);
            }
        }
        if (fresh) {
            trail.record(world.life());
            compare();
            watch.report(chronicle);
        }
        tape.changesAt(tick()).forEach(this::apply);
        watch.look();
    }

    private void compare() {
        if (divergence < 0 && replaced != null && trail.differsAt(tick(), replaced)) {
            divergence = tick();
        }
    }

    private void apply(Tape.Change change) {
        if (change instanceof Tape.Change.Edit edit) {
            world.reload(edit.compiled(), edit.stage().history().at(tick()).plan());
            stage = edit.stage();
        } else if (change instanceof Tape.Change.Deed deed) {
            try {
                if (deed.input().isEdit()) {
                    stage.history().after(deed.input()).loadInto(world);
                } else {
                    hands.apply(deed.input());
                }
            } catch (IllegalArgumentException | ProblemException unfit) {
                /* An edit has taken away what it names. */
                if (hearing) {
                    chronicle.add(
                            new LifeEvent(
                                    tick() - 1,
                                    LifeEvent.Kind.FAULT,
                                    Entity.NONE_ID,
                                    "",
                                    List.of("message", String.valueOf(unfit.getMessage()))),
                            watch.watched);
                }
            }
        }
        if (!(change instanceof Tape.Change.Deed deed)
                || deed.input().isEdit()
                || deed.input().action().equals("force")) {
            watch.attach(watch.isRecording());
        }
    }
}
