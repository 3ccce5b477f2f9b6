package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.creatures.config.StatusEffect;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.space.Health;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import org.jspecify.annotations.Nullable;

/** Damage and healing. A creature's health is kept either here or by the game, and never by both. */
public final class CombatSystem implements LifeSystem {
    /** The event that the brain of whoever loses health gets. It carries the attacker. */
    public static final String HURT = "hurt";

    private final LifeSimulation life;

    /** The one whose damage the game is applying at this Life's request. */
    private @Nullable SimulatedBeing beingDamaged;

    CombatSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Strikes a creature, with all the reactions that follow. The damage is done even if the attacker has fallen since it struck. */
    public void hurt(SimulatedBeing victim, @Nullable SimulatedBeing attacker, double damage, String cause) {
        life.reactions.post(victim, () -> {
            if (attacker != null) {
                attacker.struckAt = life.tickNumber();
            }
            damage(victim, attacker, damage, cause);
        });
    }

    /**
     * Applies the hit of a strike or a projectile. The attacker is given by its id, since it may be gone.
     *
     * @param knock about how far the victim is knocked
     * @param effect the name of a status effect; empty for none
     */
    void hit(SimulatedBeing victim, long attacker, double damage, String cause, Point knock, String effect) {
        life.reactions.post(victim, () -> {
            if (victim.isAlive() && (knock.x() != 0 || knock.y() != 0)) {
                life.surroundings.push(victim.id, knock.x(), knock.y());
            }
            if (damage > 0) {
                damage(victim, life.find(attacker), damage, cause);
            }
            StatusEffect type = life.content().effects().get(effect);
            if (type != null) {
                life.effects.apply(victim, type, attacker, type.duration());
            }
        });
    }

    /** Runs what follows from damage that the game has applied by itself. Damage that this Life asked for is not counted twice. */
    public void reportDamage(SimulatedBeing victim, @Nullable SimulatedBeing attacker, double damage, String cause) {
        if (victim.gameHealth == null) {
            throw new IllegalStateException(
                    "This Life keeps the health of creature " + victim.id + ", so damage it with hurt");
        }
        if (victim != beingDamaged && damage > 0) {
            life.reactions.post(victim, () -> {
                if (attacker != null) {
                    attacker.struckAt = life.tickNumber();
                }
                if (victim.isAlive()) {
                    react(victim, attacker, damage, cause);
                }
            });
        }
    }

    public void heal(SimulatedBeing being, double amount) {
        if (!being.isAlive() || !(amount > 0)) {
            return;
        }
        double most = being.stats.maxHealth();
        if (being.gameHealth == null) {
            being.health = Math.min(most, being.health + amount);
        } else if (being.health() < most) {
            being.gameHealth.heal(being.id, Math.min(amount, most - being.health()));
        }
    }

    /** Who attacked a creature recently enough to be credited with its death, if that one is still in the world. */
    @Nullable
    SimulatedBeing recentAttacker(SimulatedBeing victim) {
        boolean recent =
                life.now() - victim.attackedAt <= Time.micros(victim.creature().killCredit());
        return recent ? life.find(victim.lastAttacker) : null;
    }

    void noteAttack(SimulatedBeing victim, long attacker) {
        if (attacker != Entity.NONE_ID && attacker != victim.id) {
            victim.lastAttacker = attacker;
            victim.attackedAt = life.now();
        }
    }

    @Override
    public String name() {
        return "combat";
    }

    @Override
    public void entered(SimulatedBeing being) {
        Health health = life.game == null ? null : life.game.health;
        being.gameHealth = health != null && health.owns(being.id) ? health : null;
    }

    @Override
    public Json save() {
        return Json.of(life.beings.stream()
                .map(being -> ExactJson.object(
                        "id",
                        new Entity(being.id),
                        "health",
                        being.health(),
                        "struckAt",
                        being.struckAt,
                        "hurtAt",
                        being.hurtAt,
                        "lastAttacker",
                        new Entity(being.lastAttacker),
                        "attackedAt",
                        being.attackedAt))
                .collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        beings.forAll(section, (saved, draft) -> {
            draft.state.health = saved.at("health").number();
            draft.state.struckAt = saved.at("struckAt").integer();
            draft.state.hurtAt = saved.at("hurtAt").integer();
            draft.state.lastAttacker = saved.at("lastAttacker").entity();
            draft.state.attackedAt = saved.at("attackedAt").whole();
        });
        return () -> {};
    }

    private void damage(SimulatedBeing victim, @Nullable SimulatedBeing attacker, double damage, String cause) {
        double left = victim.isAlive() ? life.reactions.run(victim, Trigger.STRUCK, attacker, damage, cause) : 0;
        double done = left > 0 && victim.isAlive() ? apply(victim, attacker, left, cause) : 0;
        if (done > 0) {
            react(victim, attacker, done, cause);
        }
    }

    /** Takes health, and returns how much. */
    private double apply(SimulatedBeing victim, @Nullable SimulatedBeing attacker, double damage, String cause) {
        if (victim.gameHealth == null) {
            double done = Math.min(victim.health, damage);
            victim.health -= done;
            return done;
        }
        double before = victim.health();
        beingDamaged = victim;
        try {
            victim.gameHealth.damage(victim.id, attacker == null ? Entity.NONE_ID : attacker.id, damage, cause);
        } finally {
            beingDamaged = null;
        }
        return before - victim.health();
    }

    private void react(SimulatedBeing victim, @Nullable SimulatedBeing attacker, double damage, String cause) {
        victim.hurtAt = life.tickNumber();
        if (attacker == null) {
            life.reporter.add(LifeEvent.Kind.HURT, victim, new LifeEvent.Hurt(damage, cause, victim.health()));
        } else {
            noteAttack(victim, attacker.id);
            life.reporter.add(
                    LifeEvent.Kind.HIT, attacker, new LifeEvent.Hit(victim.id, damage, cause, victim.health()));
        }
        life.post(victim, HURT, new Entity(attacker == null ? Entity.NONE_ID : attacker.id));
        if (attacker != null) {
            life.systems.forEach(system -> system.damaged(victim, attacker));
        }
        life.reactions.run(victim, Trigger.HURT, attacker, damage, cause);
        if (attacker != null) {
            life.reactions.run(attacker, Trigger.HIT, victim, damage, cause);
        }
        if (victim.health() > 0) {
            life.props.playOwn(victim, HURT);
        } else {
            life.deaths.die(victim, attacker, cause, false);
        }
    }
}
