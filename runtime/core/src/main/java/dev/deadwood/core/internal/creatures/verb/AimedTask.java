package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import org.jspecify.annotations.Nullable;

/** A task aimed at a place. Unless it is fixed, the aim follows keys and moving entities, but its random numbers are rolled once. */
abstract class AimedTask extends Verb {
    protected final Space space;
    private final Evaluator.Num aim;
    private final MemoryCell startTick;
    private final @Nullable FixedAim fixed;

    /** Where a fixed aim is kept. */
    private record FixedAim(MemoryCell x, MemoryCell y) {}

    AimedTask(CodeSite site, String argument, boolean isFixed) {
        super(site);
        space = SpaceVocabulary.spaceOf(site);
        aim = site.argument(argument).point()::x;
        startTick = site.word("startTick");
        /* Named after the expression, so that an edit of it starts the task again. */
        String source = site.source(argument);
        fixed = isFixed ? new FixedAim(site.word("x of " + source), site.word("y of " + source)) : null;
    }

    /** Whether the task can work towards a place. If not, it does not start, or fails. */
    protected abstract boolean canAimAt(RunState run, double x, double y);

    /** Why {@link #canAimAt} has just said no, for a debugger. */
    protected Message whyNotAt(RunState run, Point place) {
        return say("There is no path to {0}", Values.text(place));
    }

    protected abstract Status step(RunState run, double x, double y);

    @Override
    public final boolean canStart(RunState run) {
        return isGood(run, aim.number(run), run.y());
    }

    @Override
    public void start(RunState run) {
        startTick.set(run, run.tickNumber());
        if (fixed != null) {
            fixed.x().set(run, Double.doubleToLongBits(aim.number(run)));
            fixed.y().set(run, Double.doubleToLongBits(run.y()));
        }
    }

    @Override
    public final Status tick(RunState run) {
        double x = fixed == null
                ? run.asOf((int) startTick.get(run), aim)
                : Double.longBitsToDouble(fixed.x().get(run));
        double y = fixed == null ? run.y() : Double.longBitsToDouble(fixed.y().get(run));
        return isGood(run, x, y) ? step(run, x, y) : Status.FAILURE;
    }

    private boolean isGood(RunState run, double x, double y) {
        boolean good = Point.isSomewhere(x, y) && canAimAt(run, x, y);
        if (!good && run.isWatched()) {
            run.note(
                    node,
                    Point.isSomewhere(x, y)
                            ? whyNotAt(run, new Point(x, y))
                            : say("Its target is gone, or has no position"));
        }
        return good;
    }
}
