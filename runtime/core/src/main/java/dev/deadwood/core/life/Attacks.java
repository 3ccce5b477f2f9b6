package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.config.ProjectileType;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;

/** The projectiles and the attacks with a shape in a {@link Life}. */
public final class Attacks {
    private final LifeSimulation life;

    Attacks(LifeSimulation life) {
        this.life = life;
    }

    /** Those in flight, oldest first. */
    public List<Projectile> projectiles() {
        return life.projectiles.all();
    }

    /** Those under way, in the order of the attackers' ids. */
    public List<Strike> strikes() {
        return life.strikes.all();
    }

    /** Has a creature shoot at a place, as for a player's weapon. {@code projectile} is the name of its file. */
    public void shoot(Being shooter, String projectile, Point at) {
        ProjectileType type = life.content().projectile(projectile);
        life.projectiles.shoot(life.own(shooter), type, at, Entity.NONE_ID, type.damage());
    }
}
