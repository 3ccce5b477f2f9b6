package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.ComputedStats;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathProgress;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.life.ActiveEffect;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state of a creature at one moment. A {@link SimulatedBeing} is the live one; any other is a copy that never changes. */
public sealed class BeingState permits SimulatedBeing {
    final long id;
    final SpawnOrigin origin;
    CompiledCreature compiledCreature;
    ComputedStats stats;
    String label = "";
    boolean hasBrain = true;
    /** Unused while the creature has a row in a {@link BeingTable}, or the game keeps its position. */
    Pose pose;

    double health;
    Phase phase = Phase.ALIVE;

    @Nullable
    DeathProgress dying;

    List<Modifier> modifiers = List.of();
    Map<GearSlot, Gear> equipment = Map.of();
    List<Contact> contacts = List.of();
    List<ActiveEffect> effects = List.of();
    List<ClaimSystem.Claim> claims = List.of();
    String squad;
    Point birthplace = Point.NOWHERE;

    long mount = Entity.NONE_ID;
    long rider = Entity.NONE_ID;
    int struckAt = Being.NEVER;
    int hurtAt = Being.NEVER;
    long lastAttacker = Entity.NONE_ID;
    /** The time of that attack, in microseconds. */
    long attackedAt;

    /** How many reactions it has run since its brain last ticked, so that each has its own random numbers. */
    int reactions;

    /* Copied out of its stats, which every pass over a crowd would otherwise have to reach for. */
    private double width;
    private int switches;

    BeingState(long id, CompiledCreature compiledCreature, SpawnOrigin origin, Pose pose) {
        this.pose = pose;
        this.id = id;
        this.compiledCreature = compiledCreature;
        this.origin = origin;
        stats = compiledCreature.statsCalculator().blank();
        squad = compiledCreature.creature().squad();
    }

    BeingState(BeingState other) {
        this(other.id, other.compiledCreature, other.origin, other.pose());
        copyFrom(other);
    }

    /** Takes all but its id, origin, kind and pose from another. */
    final void copyFrom(BeingState other) {
        stats = other.stats;
        width = other.width;
        switches = other.switches;
        label = other.label;
        hasBrain = other.hasBrain;

        health = other.health;
        phase = other.phase;
        DeathProgress progress = other.dying();
        dying = progress == null ? null : progress.copy();
        modifiers = other.modifiers;
        equipment = other.equipment;
        contacts = other.contacts;
        effects = other.effects;
        claims = other.claims;
        squad = other.squad;
        birthplace = other.birthplace;
        mount = other.mount;
        rider = other.rider;
        struckAt = other.struckAt;
        hurtAt = other.hurtAt;
        lastAttacker = other.lastAttacker;
        attackedAt = other.attackedAt;
        reactions = other.reactions;
    }

    /** Whether a copy of another would be the same as this, but for its pose. What is equal but another object may count as different. */
    @SuppressWarnings("ReferenceEquality")
    final boolean differsOnlyInPose(BeingState other) {
        return id == other.id
                && origin == other.origin
                && compiledCreature == other.compiledCreature
                && stats == other.stats
                && width == other.width
                && switches == other.switches
                && label == other.label
                && hasBrain == other.hasBrain
                && health == other.health()
                && phase == other.phase
                && dying == other.dying
                && modifiers == other.modifiers
                && equipment == other.equipment
                && contacts == other.contacts
                && effects == other.effects
                && claims == other.claims
                && squad == other.squad
                && birthplace == other.birthplace
                && mount == other.mount
                && rider == other.rider
                && struckAt == other.struckAt
                && hurtAt == other.hurtAt
                && lastAttacker == other.lastAttacker
                && attackedAt == other.attackedAt
                && reactions == other.reactions;
    }

    /** Every part of it, as numbers, texts, records and collections of those. Equal creatures give equal parts. */
    public final List<@Nullable Object> parts() {
        Pose now = pose();
        DeathProgress progress = dying();
        return Arrays.asList(
                id,
                origin,
                creature().name(),
                stats.values(),
                label,
                now.x(),
                now.y(),
                now.z(),
                hasBrain,
                now.facingX(),
                now.facingY(),
                health,
                phase,
                progress == null ? null : progress.toJson(),
                modifiers,
                equipment,
                contacts,
                effects,
                claims,
                squad,
                birthplace,
                now.velocityX(),
                now.velocityY(),
                now.velocityZ(),
                mount,
                rider,
                struckAt,
                hurtAt,
                lastAttacker,
                attackedAt,
                reactions);
    }

    public final long id() {
        return id;
    }

    public final SpawnOrigin origin() {
        return origin;
    }

    public final CompiledCreature compiledCreature() {
        return compiledCreature;
    }

    public final CreatureConfig creature() {
        return compiledCreature.creature();
    }

    public final ComputedStats stats() {
        return stats;
    }

    public final double width() {
        return width;
    }

    /** Whether a measure that is a yes or a no is yes. */
    public final boolean is(Measure measure) {
        return (switches & (1 << MeasureFields.index(measure))) != 0;
    }

    /** The name that this one was given; empty if it has none. */
    public final String label() {
        return label;
    }

    public double x() {
        return pose.x();
    }

    public double y() {
        return pose.y();
    }

    public double health() {
        return health;
    }

    public final Phase phase() {
        return phase;
    }

    public final boolean isAlive() {
        return phase == Phase.ALIVE;
    }

    /** How far its death has got; null while it lives. */
    public @Nullable DeathProgress dying() {
        return dying;
    }

    /** The modifiers that trees have added. */
    public final List<Modifier> modifiers() {
        return modifiers;
    }

    /** What it holds and wears, in the order of the slots. */
    public final Map<GearSlot, Gear> equipment() {
        return equipment;
    }

    /** Those that it has sensed and not forgotten, oldest first. */
    public final List<Contact> contacts() {
        return contacts;
    }

    /** Its status effects, oldest first. */
    public final List<ActiveEffect> effects() {
        return effects;
    }

    public final Point birthplace() {
        return birthplace;
    }

    /** The tokens that it holds. */
    public final List<ClaimSystem.Claim> claims() {
        return claims;
    }

    /** The name of its squad; empty if it has none. */
    public final String squad() {
        return squad;
    }

    /** The id of what it rides, or {@link Entity#NONE_ID}. */
    public final long mount() {
        return mount;
    }

    /** The id of what rides it, or {@link Entity#NONE_ID}. */
    public final long rider() {
        return rider;
    }

    /** The tick of its last hit, or {@link Being#NEVER}. */
    public final int struckAt() {
        return struckAt;
    }

    /** The tick in which it last lost health, or {@link Being#NEVER}. */
    public final int hurtAt() {
        return hurtAt;
    }

    /** Whether searches can find it. */
    public final boolean isIndexed() {
        return phase == Phase.ALIVE
                || (phase == Phase.DYING
                        && !(isInDeathFlow() && compiledCreature.death().excludeFromHashGrid()));
    }

    public final boolean collidesWithCreatures() {
        return isIndexed()
                && mount == Entity.NONE_ID
                && !(isInDeathFlow()
                        && compiledCreature.death().disableCollisionWithAgent()
                        && requireNonNull(dying).collisionCountdown() == 0);
    }

    public final boolean collidesWithObstacles() {
        return !(isInDeathFlow() && compiledCreature.death().disableCollisionWithObstacles());
    }

    /** Whether it keeps to its flight height. A flyer that does not is falling, or has fallen. */
    public final boolean isAloft() {
        return is(Measure.FLYING)
                && !(isInDeathFlow() && compiledCreature.death().canFallDown());
    }

    public final boolean tiltsWithGround() {
        return is(Measure.ALIGN_TO_GROUND)
                || (isInDeathFlow() && compiledCreature.death().forceGroundAlignment());
    }

    /** How much of its death animation has played, from 0 to 1. */
    public final double deathProgress() {
        return isInDeathFlow()
                ? requireNonNull(dying()).animationProgress(compiledCreature.death(), stats.get(Measure.DEATH_CLIP))
                : 0;
    }

    /** From 1, solid, to 0. */
    public final double opacity() {
        return isInDeathFlow() ? requireNonNull(dying()).opacity() : 1;
    }

    /** Reads a field from each of its cache lines, so that they are at hand. The result means nothing. */
    long touch() {
        return id + reactions + (birthplace == null ? 0 : 1);
    }

    Pose pose() {
        return pose;
    }

    void take(ComputedStats newStats) {
        stats = newStats;
        width = stats.width();
        switches = 0;
        for (Measure measure : MeasureFields.ALL) {
            switches |= stats.get(measure) != 0 ? 1 << MeasureFields.index(measure) : 0;
        }
    }

    final boolean isInDeathFlow() {
        return dying != null && compiledCreature.death().enable();
    }
}
