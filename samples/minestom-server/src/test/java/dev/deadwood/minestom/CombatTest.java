package dev.deadwood.minestom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.entity.EntityDamageEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Players and zombies fight, and only Minestom keeps their health. */
class CombatTest extends YardFixture {
    private Player player;
    private EntityCreature zombie;

    @BeforeEach
    void meet() {
        stopSpawning();
        player = join(at(20, 0, 20));
        zombie = spawn("zombie", at(22, 0, 20));
    }

    @Test
    void aZombiesHitIsAppliedByMinestomAndCountedOnce() {
        tickUntil("a hit", 30, () -> player.getHealth() < 20);
        tick(2);

        assertThat(player.getHealth()).isEqualTo(17);
        assertThat(player.getLastDamageSource().getAttacker()).isSameAs(zombie);
        assertThat(being(player).health()).isEqualTo(17);
        assertThat(facts(LifeEvent.Hit.class))
                .containsExactly(new LifeEvent.Hit(player.getEntityId(), 3, "attack", 17));
        // With its own brain, the village's player would have hit back.
        tick(2 * SECOND);
        assertThat(zombie.getHealth()).isEqualTo(20);
    }

    @Test
    void aPlayerKnocksItBackAndKillsIt() {
        life.condition.set(being(zombie), "noAI", true);
        attack(player, zombie);
        tick(SECOND);

        // The sword's 6, less what the armour in the zombie's file takes.
        assertThat(zombie.getHealth()).isCloseTo(20 - 5.904f, within(0.001f));
        assertThat(zombie.getPosition().x()).isCloseTo(22.5 + 0.9, within(0.1));

        for (int i = 0; i < 3; i++) {
            tick(SECOND);
            move(player, zombie.getPosition().sub(2, 0, 0));
            attack(player, zombie);
        }

        assertThat(zombie.isDead()).isTrue();
        assertThat(facts(LifeEvent.Death.class)).containsExactly(new LifeEvent.Death("attack", player.getEntityId()));
        tickUntil("the corpse to go", 2, zombie::isRemoved);
    }

    @Test
    void itReactsToDamageFromTheRestOfTheServer() {
        life.condition.set(being(zombie), "noAI", true);
        zombie.damage(new Damage(DamageType.ARROW, null, player, null, 5));
        tick(2);

        assertThat(zombie.getHealth()).isEqualTo(15);
        assertThat(facts(LifeEvent.Hit.class)).containsExactly(new LifeEvent.Hit(zombie.getEntityId(), 5, "arrow", 15));
        assertThat(being(zombie).get("attacker")).isEqualTo(new Entity(player.getEntityId()));
    }

    @Test
    void damageThatTheServerCancelsNeverHappened() {
        yard.eventNode().addListener(EntityDamageEvent.class, event -> event.setCancelled(true));
        zombie.damage(DamageType.MAGIC, 5);
        tickUntil("an attack", 30, () -> being(zombie).struckAt() != Being.NEVER);

        assertThat(being(player).health()).isEqualTo(20);
        assertThat(being(zombie).health()).isEqualTo(20);
        assertThat(facts(LifeEvent.Hit.class)).isEmpty();
        assertThat(facts(LifeEvent.Hurt.class)).isEmpty();
    }

    @Test
    void theServerMovesAndHealsItWithoutTellingAnyone() {
        zombie.setHealth(7);
        zombie.teleport(new Pos(3, 20, 5)).join();

        assertThat(being(zombie).health()).isEqualTo(7);
        assertThat(being(zombie).position()).isEqualTo(new Point(3, 5, 20));
    }

    @Test
    void aCreatureMayHaveMoreHealthThanMinestomsOwnKind() {
        Modifier leader = new Modifier("leader", "maxHealth", Modifier.Operation.ADD, 30);
        Being strong = life.births.spawn(
                "zombie", new Point(5, 5, Yard.GROUND), "", born -> life.condition.addModifier(born, leader, false));

        assertThat(((EntityCreature) yard.getEntityById((int) strong.id())).getHealth())
                .isEqualTo(50);
    }

    @Test
    void aPlayerWhoIsKilledAndRespawnsIsAttackedAgain() {
        player.setHealth(1);
        tickUntil("the player's death", 30, player::isDead);
        assertThat(being(player).isAlive()).isFalse();

        player.respawn();
        tick(2);

        assertThat(being(player).isAlive()).isTrue();
        assertThat(player.getHealth()).isEqualTo(20);
        tickUntil("another hit", 30, () -> player.getHealth() < 20);
    }
}
