package dev.deadwood.core.life;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened, for logs and for a game to show.
 *
 * @param tick the number of the tick, from 0; -1 before the first
 * @param kind what happened
 * @param entity the id of the creature that it is about, or {@link Entity#NONE_ID}
 * @param creature the name of that creature's kind; empty if there is none
 * @param facts what else is known; each {@link Kind} names its record
 */
public record LifeEvent(int tick, Kind kind, long entity, String creature, Facts facts) {
    /** What happened. {@code toString} gives the name used in files. */
    public enum Kind {
        /** The entity appeared: {@link Spawn}. */
        SPAWN,
        /** The entity damaged another: {@link Hit}. */
        HIT,
        /** The entity lost health with no attacker: {@link Hurt}. */
        HURT,
        /** The entity died: {@link Death}. */
        DEATH,
        /** The entity left the world: {@link Removal}. */
        REMOVE,
        /** The entity was replaced by one of another kind: {@link Conversion}. */
        CONVERT,
        /** The entity made one of the game's actors appear: {@link NewProp}. */
        ACTOR,
        /** The entity made an effect appear: {@link NewProp}. */
        EFFECT,
        /** The entity made a sound: {@link NewProp}. */
        SOUND,
        /** The entity dropped an item: {@link NewProp}. */
        ITEM,
        /** The entity dropped experience: {@link NewProp}. */
        EXPERIENCE,
        /** A spawn rule began a wave: {@link Wave}. */
        WAVE,
        /** The entity sent an event: {@link Send}. */
        SEND,
        /** One of the entity's state machines entered a state: {@link StateChange}. */
        STATE,
        /** One of the entity's log nodes ran: {@link Log}. */
        LOG,
        /** A node or an expression failed with an error: {@link Failure}. */
        FAULT,
        /** One of the engine's safety limits was reached: {@link Limit}. */
        LIMIT,

        /** The entity's senses noticed another creature: {@link Sensing}. */
        NOTICE,

        /** The entity forgot one that it had noticed: {@link Sensing}. */
        LOSE,

        /** The entity made a noise that others can hear: {@link NewProp}. */
        NOISE,

        /** The entity's wind-up ended, and its attack landed: {@link Landing}. */
        STRIKE,

        /** The entity fired a projectile: {@link Shot}. */
        SHOOT,

        /** A projectile of the entity's stopped, in a body, at a wall or at the end of its life span: {@link Shot}. */
        IMPACT,

        /** The entity got a status effect, or another dose of it: {@link StatusChange}. */
        APPLY,

        /** A status effect on the entity ended: {@link StatusChange}. */
        EXPIRE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The facts of one kind of event. Test for the record with {@code instanceof}. */
    public sealed interface Facts {}

    /** The entity appeared at this position. */
    public record Spawn(double x, double y, double z) implements Facts {}

    /** The entity did {@code damage} to the creature with the id {@code target}, which now has {@code health}. */
    public record Hit(long target, double damage, String cause, double health) implements Facts {}

    /** The entity took {@code damage}, and now has {@code health}. */
    public record Hurt(double damage, String cause, double health) implements Facts {}

    /** The entity died. {@code killer} is the id of whoever is credited, or {@link Entity#NONE_ID}. */
    public record Death(String cause, long killer) implements Facts {}

    /** The entity left the world. */
    public record Removal() implements Facts {}

    /** The entity became the creature with the id {@code target}, whose kind is {@code creature}. */
    public record Conversion(long target, String creature) implements Facts {}

    /** The {@link Prop} with this id appeared. {@code what} is the item or the game's asset, and {@code amount} is how many, or a sound's volume. */
    public record NewProp(int id, String what, double amount, double x, double y, double z) implements Facts {}

    /** It is about the creature with the id {@code target}, which was last sensed as {@link Contact#sense} says. */
    public record Sensing(long target, String sense) implements Facts {}

    /** An attack of this shape landed, on so many creatures at once. */
    public record Landing(String shape, int victims) implements Facts {}

    /** The {@link Projectile} with this id is at this position. {@code target} is the id of whoever it is aimed at or has stopped in, or none. */
    public record Shot(long id, String projectile, long target, double x, double y, double z) implements Facts {}

    /** It is about this status effect, which was applied by the id {@code source}, or by none. */
    public record StatusChange(String effect, int stacks, long source) implements Facts {}

    /** The spawn rule began its wave of this number. */
    public record Wave(String rule, long number) implements Facts {}

    /** The node sent an event to the id {@code target}. {@code value} is what it carries, as text, or null. */
    public record Send(
            NodeInfo node,
            String event,
            long target,
            @Nullable String value) implements Facts {}

    /** A state was entered. {@code name} is its label or, if it has none, its id. */
    public record StateChange(NodeInfo state, String name) implements Facts {}

    /** A log node wrote a message. */
    public record Log(NodeInfo node, String message) implements Facts {}

    /** A node failed with an error. {@code node} is null for an expression outside any node, such as an attribute's. */
    public record Failure(@Nullable NodeInfo node, String message) implements Facts {}

    /** The limit of this name was reached at {@code amount}, by the kind {@code creature} if that is not empty. */
    public record Limit(String name, int amount, String creature, String message) implements Facts {}

    /** Its facts as JSON, under the keys that {@code deadwood run --events} prints. */
    public Json.Obj details() {
        return EventJson.details(facts);
    }

    /** The id of the creature that it was done to, or {@link Entity#NONE_ID}. */
    public long target() {
        if (facts instanceof Hit hit) {
            return hit.target();
        }
        if (facts instanceof Conversion conversion) {
            return conversion.target();
        }
        if (facts instanceof Sensing sensing) {
            return sensing.target();
        }
        if (facts instanceof Shot shot) {
            return shot.target();
        }
        return facts instanceof Send send ? send.target() : Entity.NONE_ID;
    }

    /** Whether it is a fault, or a limit that was reached. */
    public boolean isTrouble() {
        return kind == Kind.FAULT || kind == Kind.LIMIT;
    }

    /** One line of JSON. */
    @Override
    public String toString() {
        return EventJson.line(this);
    }
}
