package dev.deadwood.minestom.glue;

import static dev.deadwood.minestom.glue.Entities.pos;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.life.Spawners;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.GameWorld;
import dev.deadwood.core.spawn.Area;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import net.minestom.server.ServerFlag;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.instance.InstanceTickEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Life} in an instance. Entities tick on other threads, so their events wait for the instance's next tick. */
public final class Creatures {
    public final Life life;
    private final Entities entities;

    /** Lets the project's zombies spawn within {@code bounds}, whose chunks must be loaded. */
    public Creatures(Instance instance, Area bounds, Project project, int seed) {
        entities = new Entities(instance);
        Blocks blocks = new Blocks(instance, bounds);
        Walking walking = new Walking(entities, blocks, new HashMap<>());
        GameWorld world = new GameWorld(entities).terrain(blocks).navigation(walking);
        life = new Life(world.senses(entities).health(entities).bodies(entities), seed);
        project.loadInto(life, new Bindings<>());
        life.spawners.use(List.of(new Spawners.Spawner("zombie", Optional.empty(), Optional.empty())));
        instance.eventNode()
                .addListener(InstanceTickEvent.class, event -> tick(instance))
                .addListener(EntityAttackEvent.class, event -> instance.scheduleNextTick(next -> hit(event)))
                .addListener(EntityDamageEvent.class, event -> instance.scheduleNextTick(next -> report(event)));
    }

    private void tick(Instance instance) {
        for (Being being : life.beings()) {
            LivingEntity entity = entities.find(being.id()).orElse(null);
            // The server has removed it, or it is a player who has respawned.
            if (entity == null || (!being.isAlive() && !entity.isDead())) {
                life.deaths.remove(being);
            } else {
                entity.getEntityMeta().setOnFire(being.isBurning());
            }
        }
        for (Player player : instance.getPlayers()) {
            if (!player.isDead() && being(player) == null) {
                life.births.adoptWithoutBrain(player.getEntityId(), "player");
            }
        }
        life.tick((double) life.ticks() / ServerFlag.SERVER_TICKS_PER_SECOND);
        for (Prop prop : life.props.all()) {
            if (prop.kind() == Prop.Kind.ITEM) {
                Prop taken = life.props.take(prop.id(), (int) prop.amount()).orElseThrow();
                String id = life.item(taken.what()).orElseThrow().id();
                ItemStack stack = ItemStack.of(requireNonNull(Material.fromKey(id), id), (int) taken.amount());
                new ItemEntity(stack).setInstance(instance, pos(taken.at())).join();
            }
        }
    }

    /** A player's hit goes through the victim's own rules, such as its armour, before Minestom applies it. */
    private void hit(EntityAttackEvent event) {
        Being victim = being(event.getTarget());
        if (victim != null && event.getEntity() instanceof Player player) {
            life.combat.hurt(victim, being(player), player.getAttributeValue(Attribute.ATTACK_DAMAGE), "attack");
        }
    }

    /** Damage from the rest of the server has been applied by now, and the victim reacts to it. */
    private void report(EntityDamageEvent event) {
        Being victim = being(event.getEntity());
        Damage damage = event.getDamage();
        if (victim != null && !event.isCancelled() && !damage.hasTag(Entities.FROM_LIFE)) {
            String cause = damage.getType().key().value();
            life.combat.reportDamage(victim, being(damage.getAttacker()), damage.getAmount(), cause);
        }
    }

    private @Nullable Being being(@Nullable Entity entity) {
        return entity == null ? null : life.find(entity.getEntityId());
    }
}
