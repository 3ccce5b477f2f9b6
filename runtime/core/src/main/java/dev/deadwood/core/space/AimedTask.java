package dev.deadwood.core.space;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.TaskNode;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Values;

/** A task aimed at a place. The aim follows keys and moving entities, but any dice in it are rolled once, at the start. */
abstract class AimedTask extends TaskNode {
    protected final Space space;
    private final Code.Num aim;
    private final Cell startTick;

    AimedTask(NodeSite site, String argument) {
        super(site);
        space = SpaceVocabulary.spaceOf(site);
        aim = site.argument(argument).point()::x;
        startTick = site.word("startTick");
    }

    /** Whether the task can work towards a place. If not, it does not start, or fails. */
    protected abstract boolean canAimAt(Run run, double x, double y);

    protected abstract Status step(Run run, double x, double y);

    @Override
    protected final boolean canStart(Run run) {
        return isGood(run, aim.number(run), run.y());
    }

    @Override
    protected void start(Run run) {
        startTick.set(run, run.tickNumber());
    }

    @Override
    protected final Status step(Run run) {
        double x = run.asOf((int) startTick.get(run), aim);
        double y = run.y();
        return isGood(run, x, y) ? step(run, x, y) : Status.FAILURE;
    }

    private boolean isGood(Run run, double x, double y) {
        boolean good = Point.isSomewhere(x, y) && canAimAt(run, x, y);
        if (!good && run.isWatched()) {
            run.note(
                    this,
                    Point.isSomewhere(x, y)
                            ? say("There is no way to {0}", Values.text(new Point(x, y)))
                            : say("What it aims at is gone, or nowhere"));
        }
        return good;
    }
}
