package dev.deadwood.core.life;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Trigger;
import dev.deadwood.core.death.DeathConfig;
import dev.deadwood.core.death.Dying;
import dev.deadwood.core.expression.Frame;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The death flow, from the fatal blow to removal. */
public final class Deaths {
    private final Life life;
    private final List<Being> leaving = new ArrayList<>();

    Deaths(Life life) {
        this.life = life;
    }

    /** Kills a creature outright. */
    public void kill(Being being, @Nullable Being killer, String cause) {
        life.reactions.insist(() -> die(being, killer, cause, false));
    }

    public void suicide(Being being) {
        life.reactions.insist(() -> die(being, null, "suicide", true));
    }

    /** Takes a creature out of the world with no death, by the end of the tick. */
    public void remove(Being being) {
        life.requireNotThinking();
        if (being.phase == Phase.ALIVE || being.phase == Phase.DYING) {
            life.spawners.count(being, being.isAlive() ? -1 : 0);
            being.phase = Phase.DESTROYING;
            leaving.add(being);
            life.riding.part(being);
            life.reactions.insist(() -> life.reactions.halt(being));
        }
    }

    void die(Being being, @Nullable Being attacker, String cause, boolean suicide) {
        if (!being.isAlive()) {
            return;
        }
        Being killer = attacker != null || suicide ? attacker : life.combat.recentAttacker(being);
        double distance = attacker == null ? 0 : being.distanceTo(attacker.x, attacker.y);
        Point direction = attacker == null || distance == 0
                ? new Point(0, 0)
                : new Point((being.x - attacker.x) / distance, (being.y - attacker.y) / distance);
        being.health = 0;
        being.fire = null;
        being.phase = Phase.DYING;
        life.spawners.count(being, -1);
        life.unsettle(being);
        being.dying = Dying.begin(
                being.species.death(),
                being.stats.get(Measure.DEATH_CLIP),
                suicide,
                killer == null ? Entity.NONE_ID : killer.id,
                direction);
        life.journal.add(
                LifeEvent.Kind.DEATH,
                being,
                killer == null ? new Object[] {"cause", cause} : new Object[] {"cause", cause, "killer", killer.id});
        life.riding.part(being);
        life.reactions.halt(being);
        life.reactions.run(being, Trigger.DIED, killer, 0, cause);
        if (killer != null) {
            life.reactions.run(killer, Trigger.KILLED, being, 0, cause);
        }
    }

    /** Whether it has no health, as the dead have and as its modifiers may leave it, or has reached its life span. */
    boolean isSpent(Being being) {
        return being.health <= 0 || isOld(being);
    }

    /** Ends the life of one that is spent. */
    void age(Being being) {
        if (isSpent(being)) {
            kill(being, null, isOld(being) ? "age" : "weakness");
        }
    }

    private boolean isOld(Being being) {
        DeathConfig config = being.species.death();
        return config.enable()
                && config.lifeSpan() >= 0
                && life.now() - being.origin.time() >= Frame.micros(config.lifeSpan());
    }

    /** Takes a dying creature one tick further. */
    void advance(Being being, long elapsed) {
        Dying before = being.dying;
        if (before == null || being.phase != Phase.DYING || !being.isInDeathFlow()) {
            return;
        }
        DeathConfig config = being.species.death();
        Dying dying = before.advance(config, being.stats.get(Measure.DEATH_CLIP), elapsed);
        being.dying = dying;
        if (!before.initialised()) {
            life.props.playOwn(being, "death");
            life.aftermath.queue(being, config.spawnsAfter(dying.suicide()));
        }
        if (dying.isOver()) {
            remove(being);
        }
    }

    /** Lets go of those that are being destroyed. */
    void sweep() {
        if (leaving.isEmpty()) {
            return;
        }
        List<Being> gone = leaving.stream().sorted(Roster.BY_ID).toList();
        leaving.clear();
        for (Being being : gone) {
            being.phase = Phase.GONE;
            life.space().leave(being);
            life.journal.add(LifeEvent.Kind.REMOVE, being);
        }
        life.roster.leave(gone);
    }
}
