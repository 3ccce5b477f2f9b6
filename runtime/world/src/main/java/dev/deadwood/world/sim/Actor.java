package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import java.util.List;

/** The preview's own side of a creature: how its body moves. While it thinks, it changes only its intents and its animation. */
final class Actor {
    /** Any body fits through a gap of one tile. */
    private static final double WIDEST_CLEARANCE = 0.45;

    final Being being;

    /** What it means to do in this tick. Of several steps or looks, the last holds. */
    double stepX;

    double stepY;
    double lookX;
    double lookY;

    double altitude;
    double fallSpeed;
    double slideX;
    double slideY;
    double walked;
    Point obstacle = Point.NOWHERE;
    List<String> animation = List.of();

    /** Where it was last heading, which is only drawn. */
    double goalX = Double.NaN;

    double goalY = Double.NaN;
    Space.Route route = Space.Route.USUAL;

    /** All of an actor that outlasts a tick. */
    record Motion(
            double altitude,
            double fallSpeed,
            double slideX,
            double slideY,
            double walked,
            Point obstacle,
            List<String> animation) {}

    Actor(Being being) {
        this.being = being;
        altitude = being.isAloft() ? being.stats().get(Measure.FLIGHT_HEIGHT) : 0;
    }

    static Actor of(Being being) {
        return (Actor) being.body();
    }

    double radius() {
        return being.stats().width() / 2;
    }

    /** How far it keeps from walls. */
    double clearance() {
        return clearance(being.stats().width());
    }

    static double clearance(double width) {
        return Math.min(width / 2, WIDEST_CLEARANCE);
    }

    void forgetIntents() {
        stepX = 0;
        stepY = 0;
        lookX = 0;
        lookY = 0;
    }

    Motion motion() {
        return new Motion(altitude, fallSpeed, slideX, slideY, walked, obstacle, animation);
    }

    void restore(Motion motion) {
        altitude = motion.altitude();
        fallSpeed = motion.fallSpeed();
        slideX = motion.slideX();
        slideY = motion.slideY();
        walked = motion.walked();
        obstacle = motion.obstacle();
        animation = motion.animation();
    }
}
