package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Sight;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import org.jspecify.annotations.Nullable;

/**
 * How far and how widely a creature sees, as it is drawn. Ranges are metres.
 *
 * @param angle degrees, from edge to edge
 * @param loseRange how far it still sees one that it has noticed
 * @param darkRange how far it sees one that stands in total darkness
 * @param nearRange within this it sees all around
 * @param overWalls whether it flies, and so sees over them
 */
public record FieldOfView(
        double range, double angle, double loseRange, double darkRange, double nearRange, boolean overWalls) {
    /** Null for a creature that is blind or dead. */
    static @Nullable FieldOfView of(SimulatedBeing being, LifeSimulation life, Interpreter interpreter) {
        if (!being.isAlive() || !being.compiledCreature().senses().perceives()) {
            return null;
        }
        RunState run = interpreter.frameOf(being.agent(), 0);
        Sight sight = life.perception.sightOf(being, run);
        // The creature's own look reports a fault in its senses. Drawing it must not report one more.
        run.takeFault();
        if (sight.range(false) == 0) {
            return null;
        }
        return new FieldOfView(
                sight.range(false),
                sight.angle(),
                sight.range(true),
                sight.darkRange(),
                sight.nearRange(),
                being.isAloft());
    }

    /** How far it sees one that it has not noticed, and that stands in this much light. */
    public double rangeIn(double light) {
        return darkRange + (range - darkRange) * Math.max(0, Math.min(1, light / Space.FULL_LIGHT));
    }
}
