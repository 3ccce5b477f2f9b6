package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A task aimed at a place. Unless it is fixed, the aim follows keys and moving entities, but its random numbers are rolled once. */
abstract class AimedTask extends Verb {
    protected final Entities entities;
    protected final Surroundings surroundings;

    private final Evaluator.Pos aim;
    private final MemoryCell startTick;
    private final @Nullable FixedAim fixed;

    /** The entity whose position the aim is; null if it is any other point, or is fixed. */
    private final Evaluator.@Nullable Num followed;

    /** What the aim of the running task depends on, beside its memory and the position of whom it follows. */
    protected final List<Op> aimInputs;

    /** Where a fixed aim is kept. */
    private record FixedAim(MemoryCell x, MemoryCell y, MemoryCell z) {}

    AimedTask(CodeSite site, String argument, boolean isFixed) {
        super(site);
        entities = Entities.of(site);
        surroundings = Surroundings.of(site);
        Expression place = site.argument(argument);
        aim = place.point();
        startTick = site.word("startTick");
        /* Named after the expression, so that an edit of it starts the task again. */
        String source = site.source(argument);
        fixed = isFixed
                ? new FixedAim(site.word("x of " + source), site.word("y of " + source), site.word("z of " + source))
                : null;
        followed = isFixed ? null : entityIn(site, argument);
        aimInputs = isFixed
                ? List.of()
                : List.of(followed == null ? place.op() : place.op().operand(0));
    }

    /** The entity whose position a point argument is; null if it is any other point. */
    static Evaluator.@Nullable Num entityIn(CodeSite site, String argument) {
        Op place = site.argument(argument).op();
        boolean isEntity =
                place.kind() == OpKind.PROPERTY && place.builtInName().equals("position");
        return isEntity ? site.link(place.operand(0)).number() : null;
    }

    /** Whether the task can work towards a place. If not, it does not start, or fails. */
    protected abstract boolean canAimAt(RunState run, double x, double y, double z);

    /** Why {@link #canAimAt} has just said no, for a debugger. */
    protected Message whyNotAt(RunState run, Point place) {
        return say("There is no path to {0}", Values.text(place));
    }

    protected abstract Status step(RunState run, double x, double y, double z);

    @Override
    public final boolean canStart(RunState run) {
        return isGood(run, aim.x(run), run.y(), run.z());
    }

    @Override
    public void start(RunState run) {
        startTick.set(run, run.tickNumber());
        if (fixed != null) {
            fixed.x().setNumber(run, aim.x(run));
            fixed.y().setNumber(run, run.y());
            fixed.z().setNumber(run, run.z());
        }
    }

    @Override
    public Status tick(RunState run) {
        double x = aimNow(run);
        double y = run.y();
        double z = run.z();
        return isGood(run, x, y, z) ? step(run, x, y, z) : Status.FAILURE;
    }

    /** Yields the aim of the running task as {@link Evaluator.Pos} does. */
    protected final double aimNow(RunState run) {
        if (fixed == null) {
            return run.pointAsOf((int) startTick.get(run), aim);
        }
        return run.point(fixed.x().number(run), fixed.y().number(run), fixed.z().number(run));
    }

    protected final boolean followsEntity() {
        return followed != null;
    }

    /** The id of the entity that the running task follows, or none. */
    protected final long target(RunState run) {
        return followed == null ? Entity.NONE_ID : EntityIds.fromWord(run.asOf((int) startTick.get(run), followed));
    }

    private boolean isGood(RunState run, double x, double y, double z) {
        boolean good = Point.isSomewhere(x, y) && canAimAt(run, x, y, z);
        if (!good && run.isWatched()) {
            run.note(
                    node,
                    Point.isSomewhere(x, y)
                            ? whyNotAt(run, new Point(x, y, z))
                            : say("Its target is gone, or has no position"));
        }
        return good;
    }
}
