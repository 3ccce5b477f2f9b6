package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.creatures.config.CompiledSenses;
import dev.deadwood.core.internal.creatures.world.Directions;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;

/** What one creature can see at one moment. */
public final class Sight {
    private final LifeSimulation life;
    private final SimulatedBeing viewer;
    private final Point eye;
    private final Point facing;
    private final double range;
    private final double loseRange;
    private final double darkRange;
    private final double nearRange;
    private final double angle;
    private final double leastCosine;

    /** Why another creature is not seen, if it is not. */
    public enum Result {
        SEEN,
        TOO_FAR,
        OUTSIDE_CONE,
        TOO_DARK,
        BEHIND_WALL
    }

    /** {@code run} is the viewer's frame. */
    Sight(LifeSimulation life, SimulatedBeing viewer, RunState run) {
        this.life = life;
        this.viewer = viewer;
        CompiledSenses senses = viewer.compiledCreature.senses();
        eye = viewer.position();
        facing = viewer.facing();
        range = senses.sightRange().number(run);
        loseRange = Math.max(range, senses.loseRange().number(run));
        darkRange = senses.darkRange().number(run);
        nearRange = Math.min(range, senses.nearRange().number(run));
        angle = senses.sightAngle().number(run);
        leastCosine = Directions.leastCosine(angle);
    }

    /** In metres, in full light. */
    public double range(boolean isNoticed) {
        return isNoticed ? loseRange : range;
    }

    /** How far it sees one that it has not noticed, and that stands in total darkness. */
    public double darkRange() {
        return darkRange;
    }

    public double nearRange() {
        return nearRange;
    }

    /** In degrees, from edge to edge. */
    public double angle() {
        return angle;
    }

    /** How far it sees one that stands at a place, in the light there. */
    public double rangeAt(Point at, boolean isNoticed) {
        if (darkRange == range) {
            return range(isNoticed);
        }
        double light = Math.max(0, Math.min(1, life.terrain().light(viewer.id, at) / Space.FULL_LIGHT));
        return (darkRange + (range - darkRange) * light) * (range(isNoticed) / range);
    }

    /** The cheap tests come first. */
    public Result of(SimulatedBeing other, boolean isNoticed) {
        Point at = other.position();
        double distance = eye.distanceTo(at);
        if (range == 0 || !(distance <= range(isNoticed))) {
            return Result.TOO_FAR;
        }
        if (distance > nearRange) {
            double dx = at.x() - eye.x();
            double dy = at.y() - eye.y();
            if (dx * facing.x() + dy * facing.y() < leastCosine * Point.length(dx, dy)) {
                return Result.OUTSIDE_CONE;
            }
            if (distance > rangeAt(at, isNoticed)) {
                return Result.TOO_DARK;
            }
        }
        return life.surroundings.canSee(viewer.id, other.id) ? Result.SEEN : Result.BEHIND_WALL;
    }
}
