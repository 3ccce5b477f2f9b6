package dev.deadwood.minestom.glue;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.space.Bodies;
import dev.deadwood.core.space.Health;
import dev.deadwood.core.space.Positions;
import dev.deadwood.core.space.Senses;
import dev.deadwood.core.value.Point;
import java.util.Optional;
import java.util.function.LongConsumer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeInstance;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.Instance;
import net.minestom.server.tag.Tag;

/** Minestom's entities, under Minestom's ids. Positions and health are kept there, and nowhere else. */
record Entities(Instance instance) implements Positions, Senses, Health, Bodies {
    /** Marks the damage that the Life has asked for, and so need not be told of. */
    static final Tag<Boolean> FROM_LIFE = Tag.Boolean("fromLife");

    /** In Minestom's physics, a body that starts at this many metres a second slides about one metre. */
    private static final double SLIDE_SPEED = 5.4;

    /** Up is y in Minecraft, and z in Deadwood. */
    static Pos pos(Point point) {
        return new Pos(point.x(), point.z(), point.y());
    }

    static Point point(Pos pos) {
        return new Point(pos.x(), pos.z(), pos.y());
    }

    Optional<LivingEntity> find(long id) {
        return instance.getEntityById((int) id) instanceof LivingEntity entity ? Optional.of(entity) : Optional.empty();
    }

    LivingEntity get(long id) {
        return find(id).orElseThrow();
    }

    @Override
    public long create(Creature creature, Point at) {
        EntityCreature entity = new EntityCreature(requireNonNull(EntityType.fromKey(creature.id()), creature.id()));
        entity.setInstance(instance, pos(at)).join();
        return entity.getEntityId();
    }

    /** A dead player stays on the server, to respawn. */
    @Override
    public void destroy(long id) {
        find(id).filter(EntityCreature.class::isInstance).ifPresent(LivingEntity::remove);
    }

    @Override
    public Point position(long id) {
        return find(id).map(entity -> point(entity.getPosition())).orElse(Point.NOWHERE);
    }

    @Override
    public void face(long id, Point at) {
        get(id).lookAt(pos(at).add(0, get(id).getEyeHeight(), 0));
    }

    @Override
    public void push(long id, Point offset) {
        get(id).setVelocity(pos(offset).asVec().mul(SLIDE_SPEED));
    }

    @Override
    public void place(long id, Point at) {
        get(id).refreshPosition(pos(at), true);
    }

    @Override
    public void near(long asker, Point centre, double range, String tag, LongConsumer found) {
        instance.getNearbyEntities(pos(centre), range).forEach(entity -> found.accept(entity.getEntityId()));
    }

    @Override
    public boolean canSee(long asker, long other) {
        return find(other).filter(get(asker)::hasLineOfSight).isPresent();
    }

    @Override
    public double health(long id) {
        return find(id).map(entity -> Math.max(0, entity.getHealth())).orElse(0f);
    }

    /** Minestom cuts health down to its own maximum, and a zombie leader has more. */
    @Override
    public void setHealth(long id, double health) {
        AttributeInstance most = get(id).getAttribute(Attribute.MAX_HEALTH);
        most.setBaseValue(Math.max(most.getBaseValue(), health));
        get(id).setHealth((float) health);
    }

    @Override
    public void damage(long victim, long attacker, double amount, String cause) {
        LivingEntity by = find(attacker).orElse(null);
        var type = cause.equals("fire") ? DamageType.ON_FIRE : DamageType.MOB_ATTACK;
        Damage damage = new Damage(type, by, by, null, (float) amount);
        damage.setTag(FROM_LIFE, true);
        find(attacker).ifPresent(LivingEntity::swingMainHand);
        get(victim).damage(damage);
    }
}
