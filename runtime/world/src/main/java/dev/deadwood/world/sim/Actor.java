package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.Placement;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A creature in the world. While it thinks, it changes only its {@link Intents} and its animation. */
final class Actor {
    /** Any body fits through a gap of one tile. */
    private static final double WIDEST_CLEARANCE = 0.45;

    final int id;
    final Intents intents = new Intents();
    final Set<String> animation = new TreeSet<>();
    Placement placement;

    @Nullable
    Agent<Actor> agent;

    double x;
    double y;
    double facingX;
    double facingY = 1;
    double health;
    double walked;
    int struckAt = Body.NEVER;
    int hurtAt = Body.NEVER;

    Actor(Placement placement) {
        this.id = placement.id();
        this.placement = placement;
        x = placement.at().x();
        y = placement.at().y();
        health = maxHealth();
    }

    Creature creature() {
        return placement.creature();
    }

    double maxHealth() {
        return placement.creature().attribute(Creature.MAX_HEALTH);
    }

    double radius() {
        return creature().width() / 2;
    }

    /** How far it keeps from walls. */
    double clearance() {
        return Math.min(radius(), WIDEST_CLEARANCE);
    }

    void face(double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length > 0 && Double.isFinite(length)) {
            facingX = dx / length;
            facingY = dy / length;
        }
    }

    Body body() {
        return new Body(
                id,
                creature(),
                placement.label(),
                x,
                y,
                facingX,
                facingY,
                health,
                walked,
                struckAt,
                hurtAt,
                List.copyOf(animation));
    }

    void restore(Body body) {
        x = body.x();
        y = body.y();
        facingX = body.facingX();
        facingY = body.facingY();
        health = Math.min(body.health(), maxHealth());
        walked = body.walked();
        struckAt = body.struckAt();
        hurtAt = body.hurtAt();
        animation.addAll(body.animation());
    }
}
